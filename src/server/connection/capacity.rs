//! Caps the connections of one worker, and makes room for a new one when all permits are taken.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use tokio::sync::Notify;

use super::{Connection, Phase};

/// A connection that was used more lately than this is likely to have a request on its way.
const LEAST_IDLE_TIME: Duration = Duration::from_millis(250);

/// How often a waiting connection looks again for an idle one.
const RETRY_AFTER: Duration = Duration::from_millis(20);

pub struct Capacity {
    permits: usize,
    open: RefCell<Vec<Weak<Connection>>>,
    taken: Cell<usize>,
    /// Whether a connection is waiting, and no idle one could be closed for it.
    needs_room: Cell<bool>,
    freed: Notify,
}

/// A connection's right to be open.
pub struct Permit(pub Rc<Connection>);

impl Capacity {
    pub fn new(permits: usize) -> Self {
        Self {
            permits,
            open: RefCell::default(),
            taken: Cell::new(0),
            needs_room: Cell::new(false),
            freed: Notify::new(),
        }
    }

    /// Waits for a permit. It closes the longest idle connection or, failing that, the next to be answered.
    pub(super) async fn take_permit(self: Rc<Self>) -> Permit {
        while self.taken.get() >= self.permits {
            self.needs_room.set(!self.evict_longest_idle());
            let _ = tokio::time::timeout(RETRY_AFTER, self.freed.notified()).await;
        }
        self.needs_room.set(false);
        self.taken.update(|taken| taken + 1);
        let connection = Rc::new(Connection::new(Rc::clone(&self)));
        let mut open = self.open.borrow_mut();
        if open.len() >= 2 * self.taken.get() {
            open.retain(|connection| connection.strong_count() > 0);
        }
        open.push(Rc::downgrade(&connection));
        Permit(connection)
    }

    /// Whether the caller should close, for a connection that is waiting.
    pub(super) fn take_request_for_room(&self) -> bool {
        self.needs_room.take()
    }

    fn evict_longest_idle(&self) -> bool {
        let open = self.open.borrow();
        let idle = open.iter().filter_map(Weak::upgrade).filter_map(|open| Some((open.idle_since()?, open)));
        match idle.min_by_key(|(since, _)| *since) {
            Some((since, connection)) if since.elapsed() >= LEAST_IDLE_TIME => {
                connection.enter(Phase::Evicted);
                true
            }
            _ => false,
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Self(connection) = self;
        connection.phase.set(Phase::Evicted);
        connection.capacity.taken.update(|taken| taken - 1);
        connection.capacity.freed.notify_one();
    }
}
