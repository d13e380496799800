//! People as things that move. What they want is for a game, or for `prison`, to say.

mod body;
mod crowd;
mod names;
mod refuge;
mod route;
mod walker;

pub use body::Body;
pub use crowd::MOST_PEOPLE;
pub(crate) use crowd::{Crowd, Row};
pub(crate) use names::name;
pub(crate) use refuge::Upheaval;
pub(crate) use walker::WalkerNews;
pub use walker::{Status, Walker, WalkerId, Walkers};
