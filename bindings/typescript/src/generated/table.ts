// Generated from spec/ by `cargo codegen`. Do not edit.
// The event table.

import type { CannedAnswer, EventInfo } from "../base.js";
import * as connectorAdded from "./events/connector-added.js";
import * as expertSuiteAdded from "./events/expert-suite-added.js";
import * as notification from "./events/notification.js";
import * as postCompact from "./events/post-compact.js";
import * as postToolUse from "./events/post-tool-use.js";
import * as preCompact from "./events/pre-compact.js";
import * as preToolUse from "./events/pre-tool-use.js";
import * as preUserPromptSubmit from "./events/pre-user-prompt-submit.js";
import * as sessionStart from "./events/session-start.js";
import * as skillAdded from "./events/skill-added.js";
import * as stop from "./events/stop.js";
import * as userPromptSubmit from "./events/user-prompt-submit.js";

export interface RequestOf {
  ConnectorAdded: connectorAdded.ConnectorAdded;
  ExpertSuiteAdded: expertSuiteAdded.ExpertSuiteAdded;
  Notification: notification.Notification;
  PostCompact: postCompact.PostCompact;
  PostToolUse: postToolUse.PostToolUse;
  PreCompact: preCompact.PreCompact;
  PreToolUse: preToolUse.PreToolUse;
  PreUserPromptSubmit: preUserPromptSubmit.PreUserPromptSubmit;
  SessionStart: sessionStart.SessionStart;
  SkillAdded: skillAdded.SkillAdded;
  Stop: stop.Stop;
  UserPromptSubmit: userPromptSubmit.UserPromptSubmit;
}

export interface AnswerOf {
  ConnectorAdded: connectorAdded.ConnectorAddedAnswer;
  ExpertSuiteAdded: expertSuiteAdded.ExpertSuiteAddedAnswer;
  Notification: notification.NotificationAnswer;
  PostCompact: postCompact.PostCompactAnswer;
  PostToolUse: postToolUse.PostToolUseAnswer;
  PreCompact: preCompact.PreCompactAnswer;
  PreToolUse: preToolUse.PreToolUseAnswer;
  PreUserPromptSubmit: preUserPromptSubmit.PreUserPromptSubmitAnswer;
  SessionStart: sessionStart.SessionStartAnswer;
  SkillAdded: skillAdded.SkillAddedAnswer;
  Stop: stop.StopAnswer;
  UserPromptSubmit: userPromptSubmit.UserPromptSubmitAnswer;
}

export type EventName = keyof RequestOf;

export const EVENTS: Readonly<Record<EventName, EventInfo>> = {
  ConnectorAdded: connectorAdded.info,
  ExpertSuiteAdded: expertSuiteAdded.info,
  Notification: notification.info,
  PostCompact: postCompact.info,
  PostToolUse: postToolUse.info,
  PreCompact: preCompact.info,
  PreToolUse: preToolUse.info,
  PreUserPromptSubmit: preUserPromptSubmit.info,
  SessionStart: sessionStart.info,
  SkillAdded: skillAdded.info,
  Stop: stop.info,
  UserPromptSubmit: userPromptSubmit.info,
};

export const UNIDENTIFIED_FAILURE: CannedAnswer = {
  literals: {"/decision":"block"},
  echoes: {},
  notices: {"/reason":{"en":"The policy service could not read this request (ref {id}).","zh":"策略服务无法读取此请求（编号 {id}）。"}},
};
