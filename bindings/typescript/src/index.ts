// Generated from spec/ by `cargo codegen`. Do not edit.
// Types, answers and a service for QwenWork's enterprise Hooks. Unofficial.
// Run your service behind `qwenwork-hooks gate`, so that a crash or a timeout cannot lose a block.

export { type AnyAnswer, type AnyRequest, type Handlers, byRule, failureAnswer, neutralAnswer } from "./answers.js";
export type { EventInfo, Problem } from "./base.js";
export { fileContains } from "./content.js";
export type { FailedCall } from "./dispatching.js";
export * from "./reading.js";
export * from "./service.js";
export { InvalidToolCall, type McpTool, type ToolCall, mcpTool, realToolName, shellCommand, toolArguments } from "./tools.js";
export { MAX_SNAPSHOT_BYTES, MAX_SNAPSHOT_FILES, PROTOCOL_VERSION, SHELL_TOOLS } from "./generated/constants.js";
export type { AdditionSource, ReviewAllow, ReviewBlock, Review, SnapshotFile, CompactTrigger, McpContext } from "./generated/shared.js";
export { type AnswerOf, EVENTS, type EventName, type RequestOf } from "./generated/table.js";
export { ConnectorAdded, type ConnectorAddedAnswer, type ConnectorKind, type Connector } from "./generated/events/connector-added.js";
export { ExpertSuiteAdded, type ExpertSuiteAddedAnswer, type ExpertSuite } from "./generated/events/expert-suite-added.js";
export { Notification, type NotificationAnswer, type NotificationType, type NotificationOutput, type NotificationResponse } from "./generated/events/notification.js";
export { PostCompact, type PostCompactAnswer, type PostCompactResponse } from "./generated/events/post-compact.js";
export { PostToolUse, type PostToolUseAnswer, type PostToolUseOutput, type PostToolUseResponse } from "./generated/events/post-tool-use.js";
export { PreCompact, type PreCompactAnswer, type PreCompactResponse } from "./generated/events/pre-compact.js";
export { PreToolUse, type PreToolUseAnswer, type PermissionDecision, type PreToolUseOutput, type PreToolUseResponse } from "./generated/events/pre-tool-use.js";
export { PreUserPromptSubmit, type PreUserPromptSubmitAnswer, type PromptAllow, type PromptBlock, type PreUserPromptSubmitResponse } from "./generated/events/pre-user-prompt-submit.js";
export { SessionStart, type SessionStartAnswer, type SessionSource, type SessionStartOutput, type SessionStartResponse } from "./generated/events/session-start.js";
export { SkillAdded, type SkillAddedAnswer, type Skill } from "./generated/events/skill-added.js";
export { Stop, type StopAnswer, type StopOutput, type StopResponse } from "./generated/events/stop.js";
export { UserPromptSubmit, type UserPromptSubmitAnswer, type UserPromptSubmitOutput, type UserPromptSubmitResponse } from "./generated/events/user-prompt-submit.js";
