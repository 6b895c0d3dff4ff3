//! Fog and networks.

mod fog;
mod networks;
