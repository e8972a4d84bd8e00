// Generated from spec/ by `cargo codegen`. Do not edit.

use super::AdditionSource;
use super::SnapshotFile;
use super::Review;
use crate::runtime::*;

/// An expert suite, which the guide also calls a plugin, is about to be installed. The request
/// holds every file, and none of its scripts has run. Editing folders on disk may bypass this
/// event.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", tag = "hook_event_name", rename = "ExpertSuiteAdded")]
#[non_exhaustive]
pub struct ExpertSuiteAdded {
    /// Derived from the user, the operation and its content, so the same value can come again.
    /// Correlate by it, but do not use it as a unique key or take it as a sign of retries.
    pub request_id: String,
    /// The signed-in user, as the client has confirmed them.
    pub user_id: String,
    /// The desktop client's version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app_version: Option<String>,
    /// How the item reached the client.
    pub source: AdditionSource,
    /// SHA-256 of the content under review, in hexadecimal. It serves to correlate reviews. It is
    /// no download address, and a service cannot compute it again.
    pub content_digest: String,
    /// The expert suite under review.
    pub expert_suite: ExpertSuite,
}

impl ExpertSuiteAdded {
    /// Makes one from the required fields.
    pub fn new(
        request_id: impl Into<String>,
        user_id: impl Into<String>,
        source: impl Into<AdditionSource>,
        content_digest: impl Into<String>,
        expert_suite: impl Into<ExpertSuite>,
    ) -> Self {
        Self {
            request_id: request_id.into(),
            user_id: user_id.into(),
            app_version: Default::default(),
            source: source.into(),
            content_digest: content_digest.into(),
            expert_suite: expert_suite.into(),
        }
    }
}

impl Decode for ExpertSuiteAdded {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_source = None;
        let mut read_content_digest = None;
        let mut read_expert_suite = None;
        let mut constant = None;
        let keys = &[
            "request_id",
            "user_id",
            "app_version",
            "source",
            "content_digest",
            "expert_suite",
            "hook_event_name",
        ];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_request_id),
                    1 => reader.required(&mut read_user_id),
                    2 => reader.optional(&mut read_app_version),
                    3 => reader.required(&mut read_source),
                    4 => reader.required(&mut read_content_digest),
                    5 => reader.required(&mut read_expert_suite),
                    6 => reader.constant("ExpertSuiteAdded", &mut constant),
                    _ => reader.skip(),
                },
            )?;
        present(constant, "hook_event_name")?;
        Ok(Self {
            request_id: present(read_request_id, "request_id")?,
            user_id: present(read_user_id, "user_id")?,
            app_version: read_app_version.unwrap_or_default(),
            source: present(read_source, "source")?,
            content_digest: present(read_content_digest, "content_digest")?,
            expert_suite: present(read_expert_suite, "expert_suite")?,
        })
    }
}

impl TryFrom<Json> for ExpertSuiteAdded {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// The expert suite under review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json")]
#[non_exhaustive]
pub struct ExpertSuite {
    /// The suite's name.
    pub name: String,
    /// Its version, if it declares one. Do not count on semver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Its manifest, as the client parsed it.
    pub manifest: JsonObject,
    /// Every file, the manifest included.
    pub files: Vec<SnapshotFile>,
}

impl ExpertSuite {
    /// Makes one from the required fields.
    pub fn new(
        name: impl Into<String>,
        manifest: impl Into<JsonObject>,
        files: impl Into<Vec<SnapshotFile>>,
    ) -> Self {
        Self {
            name: name.into(),
            version: Default::default(),
            manifest: manifest.into(),
            files: files.into(),
        }
    }
}

impl Decode for ExpertSuite {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_name = None;
        let mut read_version = None;
        let mut read_manifest = None;
        let mut read_files = None;
        let keys = &["name", "version", "manifest", "files"];
        reader
            .fields(
                keys,
                |reader, position| match position {
                    0 => reader.required(&mut read_name),
                    1 => reader.optional(&mut read_version),
                    2 => reader.required(&mut read_manifest),
                    3 => reader.required(&mut read_files),
                    _ => reader.skip(),
                },
            )?;
        Ok(Self {
            name: present(read_name, "name")?,
            version: read_version.unwrap_or_default(),
            manifest: present(read_manifest, "manifest")?,
            files: present(read_files, "files")?,
        })
    }
}

impl TryFrom<Json> for ExpertSuite {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

/// Answers.
impl ExpertSuiteAdded {
    /// Lets the expert suite be installed.
    pub fn allow(&self) -> Answer<ExpertSuiteAdded> {
        Answer::new("allow", r#"{"decision":"allow"}"#)
    }

    /// Refuses the expert suite.
    ///
    /// `reason`: Why, in words for the reader. If it is blank, "Refused by your organization's
    /// policy." is sent.
    pub fn block(&self, reason: impl AsRef<str>) -> Answer<ExpertSuiteAdded> {
        let reason = Json::from(
            unless_blank(reason.as_ref(), "Refused by your organization's policy."),
        );
        Answer::new("block", r#"{"decision":"block"}"#).set("/reason", &reason)
    }
}

impl Event for ExpertSuiteAdded {
    const NAME: EventName = EventName::ExpertSuiteAdded;
    type Response = Review;
}

pub(crate) static INFO: EventInfo = EventInfo {
    name: "ExpertSuiteAdded",
    slug: "expert-suite-added",
    description: "An expert suite, which the guide also calls a plugin, is about to be installed. The request holds every file, and none of its scripts has run. Editing folders on disk may bypass this event.",
    family: Family::Approval,
    default_timeout: Duration::from_secs(10),
    suggested_timeout: Duration::from_secs(120),
    matcher: Some("hook_event_name"),
    matcher_values: &["ExpertSuiteAdded"],
    loop_guard: None,
    if_it_proceeds: "the expert suite installs",
    if_blocked: Some("the expert suite is not installed"),
    sample: r#"{"hook_event_name":"ExpertSuiteAdded","request_id":"sample-request","user_id":"sample-user","app_version":"0.0.0-sample","source":"marketplace","content_digest":"c50f9ee948b02877f5dacfaee6b72f76d832da2360cf2625d4f844fc2045a0b3","expert_suite":{"name":"sample-office","version":"2.1","manifest":{"name":"sample-office","version":"2.1"},"files":[{"path":".qoder-plugin/plugin.json","encoding":"base64","content":"eyJuYW1lIjoic2FtcGxlLW9mZmljZSIsInZlcnNpb24iOiIyLjEifQ=="}]}}"#,
    answers: &[
        ("allow", r#"{"decision":"allow"}"#),
        ("block", r#"{"decision":"block","reason":"Your reason."}"#),
    ],
    rules: Rules {
        ordering: Ordering::Sequential,
        matcher_syntax: MatcherSyntax::Regex,
        empty: PlainReply::Invalid,
        text: PlainReply::Invalid,
        invalid: InvalidReply::Skip,
        lenient: None,
        verdicts: &[
            Verdict {
                at: "/decision",
                is: "block",
                outcome: Outcome::Block,
                reason: "/reason",
            },
        ],
        changes: &[],
    },
    neutral: Canned {
        name: "allow",
        literals: r#"{"decision":"allow"}"#,
        echoes: &[],
        notices: &[],
    },
    on_failure: Canned {
        name: "block",
        literals: r#"{"decision":"block"}"#,
        echoes: &[],
        notices: &[
            (
                "/reason",
                "The policy check failed, so this expert suite was not installed (ref {id}).",
            ),
        ],
    },
    hints: &[
        (
            "async",
            "Remove it. HTTP hooks have no asynchronous mode, and one unknown field voids this reply.",
        ),
        (
            "continue",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
        (
            "hookSpecificOutput",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
        (
            "stopReason",
            "Remove it. Approval events take none of the engine's common fields.",
        ),
    ],
    request: &REQUEST,
    strict_request: &STRICT_REQUEST,
    response: &RESPONSE,
};

static REQUEST: Shape = Shape::open(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ExpertSuiteAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::optional("app_version", Shape::STRING.or_null()),
        Field::required("source", Shape::STRING),
        Field::required("content_digest", Shape::STRING),
        Field::required(
            "expert_suite",
            Shape::open(
                &[
                    Field::required("name", Shape::STRING),
                    Field::optional("version", Shape::STRING.or_null()),
                    Field::required("manifest", Shape::OBJECT),
                    Field::required(
                        "files",
                        Shape::array(
                            &Shape::open(
                                &[
                                    Field::required(
                                        "path",
                                        Shape::STRING.format(Format::PackagePath),
                                    ),
                                    Field::required("encoding", Shape::one_of(&["base64"])),
                                    Field::required(
                                        "content",
                                        Shape::STRING.format(Format::Base64),
                                    ),
                                ],
                            ),
                            0,
                        ),
                    ),
                ],
            ),
        ),
    ],
);

static STRICT_REQUEST: Shape = Shape::closed(
    &[
        Field::required("hook_event_name", Shape::one_of(&["ExpertSuiteAdded"])),
        Field::required("request_id", Shape::STRING),
        Field::required("user_id", Shape::STRING),
        Field::required("app_version", Shape::STRING),
        Field::required(
            "source",
            Shape::one_of(&["marketplace", "local_import", "manual_config", "console"]),
        ),
        Field::required(
            "content_digest",
            Shape::string(64, Some(64), Some(&protocol::PATTERN_1)),
        ),
        Field::required(
            "expert_suite",
            Shape::closed(
                &[
                    Field::required("name", Shape::STRING),
                    Field::optional("version", Shape::STRING),
                    Field::required("manifest", Shape::OBJECT),
                    Field::required(
                        "files",
                        Shape::array(
                            &Shape::closed(
                                &[
                                    Field::required(
                                        "path",
                                        Shape::STRING.format(Format::PackagePath),
                                    ),
                                    Field::required("encoding", Shape::one_of(&["base64"])),
                                    Field::required(
                                        "content",
                                        Shape::STRING.format(Format::Base64),
                                    ),
                                ],
                            ),
                            0,
                        ),
                    ),
                ],
            ),
        ),
    ],
);

static RESPONSE: Shape = Shape::union(
    "decision",
    &[
        Shape::closed(&[Field::required("decision", Shape::one_of(&["allow"]))]),
        Shape::closed(
            &[
                Field::required("decision", Shape::one_of(&["block"])),
                Field::required(
                    "reason",
                    Shape::string(0, None, Some(&protocol::NON_BLANK)),
                ),
            ],
        ),
    ],
);
