//! The room, tried over real sockets on loopback with a desk that plays one simple question.

#![allow(clippy::unwrap_used, clippy::panic)]

mod addresses;
mod hosting;
mod joining;
mod names;
mod opening;
mod page;
mod playing;
mod returning;
mod strangers;
mod support;
