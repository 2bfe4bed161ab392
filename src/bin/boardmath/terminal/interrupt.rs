//! Holding back Ctrl+C and its like during work that must clean up after itself.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const SIGNALS: &[c_int] = &[signal::SIGINT, signal::SIGTERM, signal::SIGBREAK];
/// The exit status where a process cannot die of a signal.
const INTERRUPTED: c_int = 130;

struct Handlers {
    /// The signal that came, or 0.
    pending: Arc<AtomicUsize>,
    acts_at_once: Arc<AtomicBool>,
}

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let pending = Arc::<AtomicUsize>::default();
    let acts_at_once = Arc::new(AtomicBool::new(true));
    // Whoever set a signal to be ignored, as `nohup` does, wants the run to go on.
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        let noting = flag::register_usize(signal, pending.clone(), signal as usize);
        let ending = if cfg!(unix) {
            flag::register_conditional_default(signal, acts_at_once.clone())
        } else {
            flag::register_conditional_shutdown(signal, INTERRUPTED, acts_at_once.clone())
        };
        noting.and(ending).expect("these signals can be caught");
    }
    Handlers { pending, acts_at_once }
});

/// Runs `work`. A signal that comes meanwhile ends the process once `work` has returned, so long
/// work asks [`is_pending`] as it goes. Calls must not overlap.
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    HANDLERS.acts_at_once.store(false, Ordering::SeqCst);
    let outcome = work();
    HANDLERS.acts_at_once.store(true, Ordering::SeqCst);
    if let signal @ 1.. = HANDLERS.pending.load(Ordering::SeqCst) as c_int {
        // Dying of the signal, unlike exiting, also stops the shell's loop that runs the command.
        if cfg!(unix) {
            let _ = low_level::emulate_default_handler(signal);
        }
        std::process::exit(INTERRUPTED);
    }
    outcome
}

/// Whether a signal waits for the end of [`deferred`] work.
pub(crate) fn is_pending() -> bool {
    HANDLERS.pending.load(Ordering::SeqCst) != 0
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills in the old.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows does not deliver a Ctrl+C that a parent has turned off.
#[cfg(windows)]
fn is_ignored(_: c_int) -> bool {
    false
}
