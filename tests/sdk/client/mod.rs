mod dispatch;
mod packages;
mod transport;
