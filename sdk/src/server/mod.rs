//! A hook service in which every failure becomes a valid refusal. Needs the `server` feature.
//!
//! Describe it with [`Service`]. Then [`serve`](Service::serve) it, or [`build`](Service::build) it
//! into [`Hooks`] to mount in an app of your own or to call from tests.

mod auth;
mod budget;
mod call;
mod connection;
mod deadline;
mod deploy;
mod error;
mod hooks;
mod limits;
mod listener;
mod observe;
mod panics;
mod pipeline;
mod policy;
mod record;
mod service;
mod sniff;
mod telemetry;
mod upload;

pub use self::{
    call::{AnyCall, Call, CallId, HandlerResult},
    deploy::Nginx,
    error::{Failure, FailureKind, HandlerError, ServeError},
    hooks::{HEALTH_SEGMENT, Hooks},
    limits::Limits,
    listener::Server,
    record::{Disposition, Record},
    service::Service,
};
