// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::generated::any_request::AnyRequest;
use crate::generated::config::{Hook, HookGroup};
use crate::generated::events::{
    AdditionSource, CompactTrigger, Connector, ConnectorAdded, ConnectorKind,
    ExpertSuite, ExpertSuiteAdded, McpContext, Notification, NotificationOutput,
    NotificationResponse, NotificationType, PermissionDecision, PostCompact,
    PostCompactResponse, PostToolUse, PostToolUseOutput, PostToolUseResponse, PreCompact,
    PreCompactResponse, PreToolUse, PreToolUseOutput, PreToolUseResponse,
    PreUserPromptSubmit, PreUserPromptSubmitResponse, PromptAllow, PromptBlock, Review,
    ReviewAllow, ReviewBlock, SessionSource, SessionStart, SessionStartOutput,
    SessionStartResponse, Skill, SkillAdded, SnapshotFile, Stop, StopOutput,
    StopResponse, UserPromptSubmit, UserPromptSubmitOutput, UserPromptSubmitResponse,
};
use crate::generated::events::tags::{
    AllowTag, Base64Tag, BlockTag, ConnectorAddedTag, DenyTag, ExpertSuiteAddedTag,
    HttpTag, NotificationTag, PostCompactTag, PostToolUseTag, PreCompactTag,
    PreToolUseTag, PreUserPromptSubmitTag, SessionStartTag, SkillAddedTag, StopTag,
    UserPromptSubmitTag,
};
use crate::generated::names::{EventName, Family};
use crate::json_schema::published;

impl schemars::JsonSchema for AdditionSource {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "AdditionSource".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("AdditionSource")
    }
}

impl schemars::JsonSchema for ConnectorKind {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ConnectorKind".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ConnectorKind")
    }
}

impl schemars::JsonSchema for Connector {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Connector".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Connector")
    }
}

impl schemars::JsonSchema for ConnectorAdded {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ConnectorAdded".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ConnectorAdded")
    }
}

impl schemars::JsonSchema for ReviewAllow {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ReviewAllow".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ReviewAllow")
    }
}

impl schemars::JsonSchema for ReviewBlock {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ReviewBlock".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ReviewBlock")
    }
}

impl schemars::JsonSchema for Review {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Review".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Review")
    }
}

impl schemars::JsonSchema for SnapshotFile {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SnapshotFile".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SnapshotFile")
    }
}

impl schemars::JsonSchema for ExpertSuite {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ExpertSuite".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ExpertSuite")
    }
}

impl schemars::JsonSchema for ExpertSuiteAdded {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ExpertSuiteAdded".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ExpertSuiteAdded")
    }
}

impl schemars::JsonSchema for NotificationType {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "NotificationType".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("NotificationType")
    }
}

impl schemars::JsonSchema for Notification {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Notification".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Notification")
    }
}

impl schemars::JsonSchema for NotificationOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "NotificationOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("NotificationOutput")
    }
}

impl schemars::JsonSchema for NotificationResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "NotificationResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("NotificationResponse")
    }
}

impl schemars::JsonSchema for CompactTrigger {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "CompactTrigger".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("CompactTrigger")
    }
}

impl schemars::JsonSchema for PostCompact {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostCompact".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostCompact")
    }
}

impl schemars::JsonSchema for PostCompactResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostCompactResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostCompactResponse")
    }
}

impl schemars::JsonSchema for McpContext {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "McpContext".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("McpContext")
    }
}

impl schemars::JsonSchema for PostToolUse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostToolUse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostToolUse")
    }
}

impl schemars::JsonSchema for PostToolUseOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostToolUseOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostToolUseOutput")
    }
}

impl schemars::JsonSchema for PostToolUseResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostToolUseResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostToolUseResponse")
    }
}

impl schemars::JsonSchema for PreCompact {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreCompact".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreCompact")
    }
}

impl schemars::JsonSchema for PreCompactResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreCompactResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreCompactResponse")
    }
}

impl schemars::JsonSchema for PreToolUse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreToolUse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreToolUse")
    }
}

impl schemars::JsonSchema for PermissionDecision {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PermissionDecision".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PermissionDecision")
    }
}

impl schemars::JsonSchema for PreToolUseOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreToolUseOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreToolUseOutput")
    }
}

impl schemars::JsonSchema for PreToolUseResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreToolUseResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreToolUseResponse")
    }
}

impl schemars::JsonSchema for PreUserPromptSubmit {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreUserPromptSubmit".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreUserPromptSubmit")
    }
}

impl schemars::JsonSchema for PromptAllow {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PromptAllow".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PromptAllow")
    }
}

impl schemars::JsonSchema for PromptBlock {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PromptBlock".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PromptBlock")
    }
}

impl schemars::JsonSchema for PreUserPromptSubmitResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreUserPromptSubmitResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreUserPromptSubmitResponse")
    }
}

impl schemars::JsonSchema for SessionSource {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SessionSource".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SessionSource")
    }
}

impl schemars::JsonSchema for SessionStart {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SessionStart".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SessionStart")
    }
}

impl schemars::JsonSchema for SessionStartOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SessionStartOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SessionStartOutput")
    }
}

impl schemars::JsonSchema for SessionStartResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SessionStartResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SessionStartResponse")
    }
}

impl schemars::JsonSchema for Skill {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Skill".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Skill")
    }
}

impl schemars::JsonSchema for SkillAdded {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SkillAdded".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SkillAdded")
    }
}

impl schemars::JsonSchema for Stop {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Stop".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Stop")
    }
}

impl schemars::JsonSchema for StopOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "StopOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("StopOutput")
    }
}

impl schemars::JsonSchema for StopResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "StopResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("StopResponse")
    }
}

impl schemars::JsonSchema for UserPromptSubmit {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "UserPromptSubmit".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("UserPromptSubmit")
    }
}

impl schemars::JsonSchema for UserPromptSubmitOutput {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "UserPromptSubmitOutput".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("UserPromptSubmitOutput")
    }
}

impl schemars::JsonSchema for UserPromptSubmitResponse {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "UserPromptSubmitResponse".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("UserPromptSubmitResponse")
    }
}

impl schemars::JsonSchema for Hook {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Hook".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Hook")
    }
}

impl schemars::JsonSchema for HookGroup {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "HookGroup".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("HookGroup")
    }
}

impl schemars::JsonSchema for AllowTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "AllowTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("AllowTag")
    }
}

impl schemars::JsonSchema for Base64Tag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Base64Tag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Base64Tag")
    }
}

impl schemars::JsonSchema for BlockTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "BlockTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("BlockTag")
    }
}

impl schemars::JsonSchema for ConnectorAddedTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ConnectorAddedTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ConnectorAddedTag")
    }
}

impl schemars::JsonSchema for DenyTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "DenyTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("DenyTag")
    }
}

impl schemars::JsonSchema for ExpertSuiteAddedTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "ExpertSuiteAddedTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("ExpertSuiteAddedTag")
    }
}

impl schemars::JsonSchema for HttpTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "HttpTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("HttpTag")
    }
}

impl schemars::JsonSchema for NotificationTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "NotificationTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("NotificationTag")
    }
}

impl schemars::JsonSchema for PostCompactTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostCompactTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostCompactTag")
    }
}

impl schemars::JsonSchema for PostToolUseTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PostToolUseTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PostToolUseTag")
    }
}

impl schemars::JsonSchema for PreCompactTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreCompactTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreCompactTag")
    }
}

impl schemars::JsonSchema for PreToolUseTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreToolUseTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreToolUseTag")
    }
}

impl schemars::JsonSchema for PreUserPromptSubmitTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "PreUserPromptSubmitTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("PreUserPromptSubmitTag")
    }
}

impl schemars::JsonSchema for SessionStartTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SessionStartTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SessionStartTag")
    }
}

impl schemars::JsonSchema for SkillAddedTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "SkillAddedTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("SkillAddedTag")
    }
}

impl schemars::JsonSchema for StopTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "StopTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("StopTag")
    }
}

impl schemars::JsonSchema for UserPromptSubmitTag {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "UserPromptSubmitTag".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("UserPromptSubmitTag")
    }
}

impl schemars::JsonSchema for AnyRequest {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "AnyRequest".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("AnyRequest")
    }
}

impl schemars::JsonSchema for EventName {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "EventName".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("EventName")
    }
}

impl schemars::JsonSchema for Family {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Family".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        published("Family")
    }
}
