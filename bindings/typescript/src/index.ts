// Generated from spec/ by `cargo codegen`. Do not edit.
// Types and answers for QwenWork's enterprise Hooks. Unofficial.
// Run your service behind `qwenwork-hooks gate`, so that a crash or a timeout cannot lose a block.

export type { EventInfo, Problem } from "./base.js";
export * from "./reading.js";
export type { AdditionSource, ReviewAllow, ReviewBlock, Review, SnapshotFile, CompactTrigger, McpContext } from "./common.js";
export * from "./table.js";
export { ConnectorAdded, type ConnectorAddedAnswer, type ConnectorKind, type Connector } from "./events/connector-added.js";
export { ExpertSuiteAdded, type ExpertSuiteAddedAnswer, type ExpertSuite } from "./events/expert-suite-added.js";
export { Notification, type NotificationAnswer, type NotificationType, type NotificationResponse } from "./events/notification.js";
export { PostCompact, type PostCompactAnswer, type PostCompactResponse } from "./events/post-compact.js";
export { PostToolUse, type PostToolUseAnswer, type PostToolUseOutput, type PostToolUseResponse } from "./events/post-tool-use.js";
export { PreCompact, type PreCompactAnswer, type PreCompactResponse } from "./events/pre-compact.js";
export { PreToolUse, type PreToolUseAnswer, type PermissionDecision, type PreToolUseOutput, type PreToolUseResponse } from "./events/pre-tool-use.js";
export { PreUserPromptSubmit, type PreUserPromptSubmitAnswer, type PromptAllow, type PromptBlock, type PreUserPromptSubmitResponse } from "./events/pre-user-prompt-submit.js";
export { SessionStart, type SessionStartAnswer, type SessionSource, type SessionStartOutput, type SessionStartResponse } from "./events/session-start.js";
export { SkillAdded, type SkillAddedAnswer, type Skill } from "./events/skill-added.js";
export { Stop, type StopAnswer, type StopOutput, type StopResponse } from "./events/stop.js";
export { UserPromptSubmit, type UserPromptSubmitAnswer, type UserPromptSubmitOutput, type UserPromptSubmitResponse } from "./events/user-prompt-submit.js";
