// Generated from spec/ by `cargo codegen`. Do not edit.

use crate::answer::Sealed;
use crate::generated::events::{Connector, ConnectorAdded, ConnectorKind};
use crate::json::{Decode, Json, JsonError, Reader, SerdeInput, present};

impl Sealed for ConnectorAdded {}

impl Decode for ConnectorKind {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        String::decode(reader).map(Self::from)
    }
}

impl Decode for Connector {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_name = None;
        let mut read_kind = None;
        let mut read_config = None;
        let mut read_redacted_fields = None;
        let keys = &["name", "kind", "config", "redacted_fields"];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_name),
            1 => reader.required(&mut read_kind),
            2 => reader.required(&mut read_config),
            3 => reader.required(&mut read_redacted_fields),
            _ => reader.skip(),
        };
        reader.fields(keys, read)?;
        Ok(Self {
            name: present(read_name, "name")?,
            kind: present(read_kind, "kind")?,
            config: present(read_config, "config")?,
            redacted_fields: present(read_redacted_fields, "redacted_fields")?,
        })
    }
}

impl TryFrom<Json> for Connector {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for Connector {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[])
    }
}

impl Decode for ConnectorAdded {
    fn decode(reader: &mut Reader<'_>) -> Result<Self, JsonError> {
        let mut read_hook_event_name = None;
        let mut read_request_id = None;
        let mut read_user_id = None;
        let mut read_app_version = None;
        let mut read_source = None;
        let mut read_content_digest = None;
        let mut read_connector = None;
        let keys = &[
            "hook_event_name",
            "request_id",
            "user_id",
            "app_version",
            "source",
            "content_digest",
            "connector",
        ];
        let read = |reader: &mut Reader<'_>, position| match position {
            0 => reader.required(&mut read_hook_event_name),
            1 => reader.required(&mut read_request_id),
            2 => reader.required(&mut read_user_id),
            3 => reader.optional(&mut read_app_version),
            4 => reader.required(&mut read_source),
            5 => reader.required(&mut read_content_digest),
            6 => reader.required(&mut read_connector),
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
            connector: present(read_connector, "connector")?,
        })
    }
}

impl TryFrom<Json> for ConnectorAdded {
    type Error = JsonError;
    fn try_from(json: Json) -> Result<Self, JsonError> {
        json.decode()
    }
}

#[doc(hidden)]
impl TryFrom<SerdeInput> for ConnectorAdded {
    type Error = JsonError;
    fn try_from(input: SerdeInput) -> Result<Self, JsonError> {
        input.decode(&[("hook_event_name", "ConnectorAdded")])
    }
}
