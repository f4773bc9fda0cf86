//! The one place where the lock is enforced: every command of every window passes through it.

use packs::Library;
use tauri::ipc::{Invoke, InvokeBody};
use tauri::{Manager, Runtime};

use super::{Access, Lock};

/// Wraps the handler of the commands, so that a refused one never starts.
pub fn guarded<R: Runtime>(
    handle: impl Fn(Invoke<R>) -> bool + Send + Sync + 'static,
) -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    move |invoke| {
        let message = &invoke.message;
        if let Err(locked) = message.webview().state::<Lock>().require_open()
            && !is_open_to_all(message.command(), message.payload())
        {
            invoke.resolver.reject(locked);
            return true;
        }
        handle(invoke)
    }
}

fn is_open_to_all(command: &str, arguments: &InvokeBody) -> bool {
    match Access::of(command) {
        Some(Access::Open) => true,
        Some(Access::BuiltInPack) => names_built_in_pack(arguments),
        Some(Access::Guarded) | None => false,
    }
}

fn names_built_in_pack(arguments: &InvokeBody) -> bool {
    let InvokeBody::Json(arguments) = arguments else {
        return false;
    };
    Library::built_in().any(|shelved| arguments["pack"] == shelved.id)
}
