//! Configuration for the console and for nginx, made from the service so that they agree with it.

mod console;
mod nginx;
mod nginx_addresses;
mod nginx_timeouts;

pub use self::nginx_addresses::Nginx;
