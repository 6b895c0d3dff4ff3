//! Where the kinds' records are.
//!
//! The pools of a family lie together, so that one loop goes through them all. A kind has either a
//! pool of its own, at a fixed address, or a share of some memory that is laid out for each room.

use super::{Game, Kind, KindId, RoomId};

/// A stretch of the records' memory.
pub enum Plot {
    /// One kind's own pool.
    Own(KindId),
    /// Each room gives a pool to those of these kinds that it can have, in this order and with no gaps.
    Shared(Vec<KindId>),
}

impl Plot {
    pub fn kinds(&self) -> &[KindId] {
        match self {
            Self::Own(id) => std::slice::from_ref(id),
            Self::Shared(kinds) => kinds,
        }
    }
}

/// Records of one family that lie together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pools {
    /// So many, from where the family of `kind` starts.
    Fixed { kind: KindId, count: usize },
    /// Those that the present room gives to some neighbours in a shared plot. It may give them none.
    Shared { first: KindId, last: KindId },
}

impl Pools {
    /// A kind whose records are of the same size.
    pub fn kind(self) -> KindId {
        let (Self::Fixed { kind, .. } | Self::Shared { first: kind, .. }) = self;
        kind
    }
}

impl Game {
    /// Every kind that can have actors, in the order of their records.
    pub fn kinds_by_address(&self) -> impl Iterator<Item = KindId> + Clone {
        self.plots.iter().flat_map(Plot::kinds).copied()
    }

    /// A kind, and then each kind that is built on it with all that are built on that.
    pub fn family_in_order(&self, head: KindId) -> Vec<KindId> {
        let children = (0..self.kinds.len()).filter(|&id| self.kinds[id].parent == Some(head));
        [head].into_iter().chain(children.flat_map(|child| self.family_in_order(child))).collect()
    }

    pub fn shares_pools(&self) -> bool {
        self.plots.iter().any(|it| matches!(it, Plot::Shared(_)))
    }

    /// Can there be one of each in a room?
    pub fn meet(&self, one: KindId, other: KindId) -> bool {
        !self.kinds[one].rooms.is_disjoint(&self.kinds[other].rooms)
    }

    /// The rooms that are not screens.
    pub fn rooms_of_play(&self) -> impl Iterator<Item = RoomId> + Clone {
        (0..self.rooms.len()).filter(|&id| !self.rooms[id].is_screen)
    }

    /// For each room, the sum of some amount over those of `kinds` that it can have.
    pub fn in_each_room(
        &self,
        kinds: impl IntoIterator<Item = KindId>,
        amount: impl Fn(KindId) -> usize,
    ) -> Vec<usize> {
        let mut sums = vec![0; self.rooms.len()];
        for id in kinds {
            let amount = amount(id);
            self.kinds[id].rooms.iter().for_each(|&room| sums[room] += amount);
        }
        sums
    }

    /// The most records that some kinds have between them in any one room.
    pub fn most_records(&self, kinds: impl IntoIterator<Item = KindId>) -> usize {
        self.in_each_room(kinds, |id| self.kinds[id].pool).into_iter().max().unwrap_or(0)
    }

    /// The same for all the kinds of some sort.
    pub fn most_records_of(&self, is_meant: impl Fn(&Kind) -> bool) -> usize {
        self.most_records(self.kinds_in_play().filter(|&id| is_meant(&self.kinds[id])))
    }

    /// The most records that a loop through a family goes through.
    pub fn family_records(&self, head: KindId) -> usize {
        let in_plot = |plot: &Plot| match plot {
            &Plot::Own(id) => usize::from(self.is_a(id, head)) * self.kinds[id].pool,
            Plot::Shared(kinds) => {
                self.most_records(kinds.iter().copied().filter(|&id| self.is_a(id, head)))
            }
        };
        self.plots.iter().map(in_plot).sum()
    }

    /// The records of a kind alone.
    pub fn pool_of(&self, id: KindId) -> Pools {
        match self.kinds[id].has_own_pool {
            true => Pools::Fixed { kind: id, count: self.kinds[id].pool },
            false => Pools::Shared { first: id, last: id },
        }
    }

    /// Those of a kind and of all that are built on it. Where only some of them share their pools,
    /// the records that a room has no use for are among these, and are never alive.
    pub fn pools_of_family(&self, head: KindId) -> Pools {
        let members: Vec<_> = self.kinds_by_address().filter(|&id| self.is_a(id, head)).collect();
        match (members.first(), members.last()) {
            (Some(&first), Some(&last)) if !self.is_anchored(head) => Pools::Shared { first, last },
            _ => Pools::Fixed { kind: head, count: self.family_records(head) },
        }
    }

    /// Does a kind of this family have a pool of its own? Then the family's records start and end at
    /// the same addresses in every room.
    pub fn is_anchored(&self, head: KindId) -> bool {
        self.family(head).any(|id| self.kinds[id].has_own_pool)
    }

    /// Some records and then a kind's, if they lie together but for pools that are `absent`.
    pub fn extended(
        &self,
        pools: Pools,
        next: KindId,
        absent: impl Fn(KindId) -> bool,
    ) -> Option<Pools> {
        if self.first_ancestor(pools.kind()) != self.first_ancestor(next) {
            return None;
        }
        match pools {
            Pools::Fixed { kind, count } => {
                let plots = self.plots.iter().skip_while(|it| it.kinds() != [kind]);
                let own =
                    plots.map_while(|it| if let &Plot::Own(id) = it { Some(id) } else { None });
                let before: Vec<_> = own.clone().take_while(|&id| id != next).collect();
                let records: usize = before.iter().map(|&id| self.kinds[id].pool).sum();
                let count_with_it = count + self.kinds[next].pool;
                (records == count && own.count() > before.len())
                    .then_some(Pools::Fixed { kind, count: count_with_it })
            }
            Pools::Shared { first, last } => {
                let mut later = self.sharers_after(last).iter();
                (later.find(|&&id| id == next || !absent(id)) == Some(&next))
                    .then_some(Pools::Shared { first, last: next })
            }
        }
    }

    /// The pools of some kinds in the same order, each with what is to be done to it. Neighbours
    /// that have the same done to them are joined.
    pub fn runs<T: PartialEq>(&self, kinds: Vec<(KindId, T)>) -> Vec<(Pools, T)> {
        let mut runs = Vec::<(Pools, T)>::new();
        for (id, deed) in kinds {
            if let Some((pools, _)) = runs.last_mut().filter(|it| it.1 == deed)
                && let Some(longer) = self.extended(*pools, id, |_| false)
            {
                *pools = longer;
            } else {
                runs.push((self.pool_of(id), deed));
            }
        }
        runs
    }

    /// The kinds that follow one in its plot.
    pub fn sharers_after(&self, id: KindId) -> &[KindId] {
        let mut plots = self.plots.iter().map(Plot::kinds);
        let rest =
            plots.find_map(|kinds| Some(&kinds[kinds.iter().position(|&it| it == id)? + 1..]));
        rest.unwrap_or_default()
    }
}
