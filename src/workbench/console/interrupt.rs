//! Ctrl-C and `kill`, which never cut a save short, and may only stop the work.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Too short for a person to notice. Looking, unlike waiting for a signal, also works on Windows.
const LOOK_EVERY: Duration = Duration::from_millis(20);

static SAVING: Mutex<()> = Mutex::new(());
static CATCHING: AtomicBool = AtomicBool::new(false);
static CAUGHT: AtomicBool = AtomicBool::new(false);

/// From now on, a signal ends the program only between saves.
pub(crate) fn watch() {
    static START: Once = Once::new();
    START.call_once(|| {
        let pending = Arc::new(AtomicUsize::new(0));
        let seen = Arc::clone(&pending);
        let watcher = thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(LOOK_EVERY);
                match seen.swap(0, SeqCst) as i32 {
                    0 => {}
                    SIGINT if CATCHING.load(SeqCst) && !CAUGHT.swap(true, SeqCst) => {}
                    signal => end_by(signal),
                }
            }
        });
        // A signal that cannot be watched keeps its usual effect.
        for signal in [SIGINT, SIGTERM].into_iter().filter(|_| watcher.is_ok()) {
            let _ =
                signal_hook::flag::register_usize(signal, Arc::clone(&pending), signal as usize);
        }
    });
}

fn end_by(signal: i32) {
    let _saving = defer();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Until it is dropped, the first Ctrl-C is only [noted](is_caught). A second ends the program.
pub(crate) struct Catch(());

pub(crate) fn catch() -> Catch {
    CAUGHT.store(false, SeqCst);
    CATCHING.store(true, SeqCst);
    watch();
    Catch(())
}

impl Drop for Catch {
    fn drop(&mut self) {
        CATCHING.store(false, SeqCst);
    }
}

pub(crate) fn is_caught() -> bool {
    CAUGHT.load(SeqCst)
}

/// Keeps a signal from ending the program until the guard is dropped.
pub(crate) fn defer() -> MutexGuard<'static, ()> {
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}
