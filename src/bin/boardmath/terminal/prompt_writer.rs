//! A buffer that holds nothing for long, so that a reader gets each line soon after it is ready
//! and a fast batch still makes few system calls.

use std::io::{self, BufWriter, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

/// The longest that a finished line waits in any one place on its way out.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(20);
pub(super) const BUFFER_BYTES: usize = 1 << 16;

pub(super) struct PromptWriter {
    shared: Arc<Mutex<Shared>>,
    writes: u64,
}

struct Shared {
    buffer: BufWriter<Box<dyn Write + Send>>,
    /// What the timed flush met, for the next write to report.
    failure: Option<io::Error>,
}

impl PromptWriter {
    pub(super) fn new(target: impl Write + Send + 'static) -> Self {
        let buffer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(target) as _);
        Self { shared: Arc::new(Mutex::new(Shared { buffer, failure: None })), writes: 0 }
    }
}

impl Write for PromptWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut shared = lock(&self.shared);
        shared.failure.take().map_or(Ok(()), Err)?;
        shared.buffer.write_all(bytes)?;
        self.writes += 1;
        match self.writes {
            // Most runs write once, and need no thread.
            1 => shared.buffer.flush()?,
            2 => {
                let shared = Arc::downgrade(&self.shared);
                // Without the thread, lines only come later.
                let _ = thread::Builder::new().spawn(move || keep_flushing(&shared));
            }
            _ => {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.shared).buffer.flush()
    }
}

/// The other thread may be the last to hold the buffer, and the process does not wait for it.
impl Drop for PromptWriter {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

fn keep_flushing(shared: &Weak<Mutex<Shared>>) {
    loop {
        thread::sleep(LONGEST_WAIT);
        let Some(shared) = shared.upgrade() else { return };
        let mut shared = lock(&shared);
        shared.failure = shared.buffer.flush().err();
    }
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
