// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::{ExpertSuite, ExpertSuiteAdded};
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for ExpertSuiteAdded {}

impl Decode for ExpertSuite {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_name = None;
        let mut read_version = None;
        let mut read_manifest = None;
        let mut read_files = None;
        let keys = &["name", "version", "manifest", "files"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_name),
            1 => reader.optional(&mut read_version),
            2 => reader.required(&mut read_manifest),
            3 => reader.required(&mut read_files),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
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

#[doc(hidden)]
impl TryFrom<SerdeInput> for ExpertSuite {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[])
    }
}

impl Decode for ExpertSuiteAdded {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_hook_event_name = None;
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_source = None;
        let mut read_content_digest = None;
        let mut read_expert_suite = None;
        let keys = &[
            "hook_event_name",
            "request_id",
            "user_id",
            "app_version",
            "source",
            "content_digest",
            "expert_suite",
        ];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_hook_event_name),
            1 => reader.required(&mut read_request_id),
            2 => reader.required(&mut read_user_id),
            3 => reader.optional(&mut read_app_version),
            4 => reader.required(&mut read_source),
            5 => reader.required(&mut read_content_digest),
            6 => reader.required(&mut read_expert_suite),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            hook_event_name: present(read_hook_event_name, "hook_event_name")?,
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

#[doc(hidden)]
impl TryFrom<SerdeInput> for ExpertSuiteAdded {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "ExpertSuiteAdded")])
    }
}
