//! Random statements and procedures.

use std::rc::Rc;

use super::{Inventor, Reach, TYPES, infix, plain, whole};
use crate::random_scripts::tree::{
    Block, Expression, Home, Procedure, Slot, Statement, Type, Variable,
};

/// Is it the like of `b = -b` for a byte, or of `n = n + 0.5`? Those are errors.
fn is_refused(slot: &Slot, value: &Expression) -> bool {
    let (own, text) = (slot.to_string(), value.to_string());
    let may_negate = text.starts_with("(0 - ")
        || matches!(value, Expression::Prefix("-", _) | Expression::Infix("*" | "/", _));
    let negates = may_negate && text.contains(&own) && text.contains('-');
    let is_part = |it: &Expression| it.to_string().trim_start_matches('-').starts_with("0.");
    let adds_a_part = matches!(value, Expression::Infix("+" | "-", sides)
        if sides.iter().any(is_part) && sides.iter().any(|it| it.to_string() == own));
    match slot.variable.of_type {
        Type::Byte => negates || adds_a_part,
        Type::Number => adds_a_part,
        _ => false,
    }
}

impl Inventor {
    pub(super) fn assignment(&mut self) -> Statement {
        let variable = self.pick(self.reach.writable.clone());
        let value = self.storable(variable.of_type, 2);
        let slot = self.slot(variable, 2);
        if is_refused(&slot, &value) { self.assignment() } else { Statement::Assign(slot, value) }
    }

    /// Has `invent` work in a reach that is put back afterwards.
    fn within<T>(&mut self, invent: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.reach.clone();
        let invention = invent(self);
        self.reach = outer;
        invention
    }

    fn local(&mut self, of_type: Type) -> Rc<Variable> {
        let variable = self.variable(of_type, Home::Block, 1);
        // Several times over, so that it is likely to be picked.
        self.reach.readable.extend(std::iter::repeat_n(variable.clone(), 6));
        variable
    }

    pub(super) fn procedure(&mut self, gives: Option<Type>) {
        let procedure = self.within(|it| {
            let is_own = it.random.bool();
            it.reach.kinds.retain(|_| is_own);
            (it.reach.returns, it.reach.is_pure) = (Some(gives), gives.is_some());
            it.reach.writable.retain(|_| gives.is_none());
            let types: Vec<_> = (0..it.random.usize(1..=3)).map(|_| it.pick(TYPES)).collect();
            let parameters: Vec<_> = types.into_iter().map(|of_type| it.local(of_type)).collect();
            it.reach.writable.extend(parameters.clone());
            // One that called others in its loops could take minutes.
            let earlier = std::mem::take(&mut it.procedures);
            let mut body = it.block(2, 1);
            it.procedures = earlier;
            body.0.extend(gives.map(|of_type| Statement::Return(Some(it.storable(of_type, 1)))));
            Procedure { name: format!("p{}", it.procedures.len()), is_own, parameters, gives, body }
        });
        self.procedures.push(procedure.into());
    }

    pub(super) fn block(&mut self, length: usize, depth: u32) -> Block {
        self.within(|it| Block((0..length).flat_map(|_| it.statement(depth)).collect()))
    }

    fn inner_block(&mut self, depth: u32, prepare: impl FnOnce(&mut Reach)) -> Block {
        self.within(|it| {
            prepare(&mut it.reach);
            let length = it.random.usize(1..=3);
            it.block(length, depth - 1)
        })
    }

    /// Takes room in a runner's record, if there is any and the variables may need it.
    fn finds_room(&mut self, variables: usize) -> bool {
        let needed = if self.reach.may_wait { variables } else { 0 };
        self.spare_variables
            .checked_sub(needed)
            .inspect(|&left| self.spare_variables = left)
            .is_some()
    }

    fn few(&mut self) -> Expression {
        match self.random.bool() {
            true => whole(self.random.i32(0..=3)),
            false => infix(self.whole(1), "mod", whole(4)),
        }
    }

    fn statement(&mut self, depth: u32) -> Vec<Statement> {
        let only_if = |it: &mut Self, statement| {
            Statement::If(it.condition(1), Block(vec![statement]), Block(vec![]))
        };
        let procedures = self.callable(|it| it.gives.is_none() && !self.reach.is_pure);
        vec![match self.random.u32(..if depth == 0 { 10 } else { 20 }) {
            0 if self.reach.may_break => only_if(self, Statement::Break),
            1 if let Some(gives) = self.reach.returns => {
                let value = gives.map(|of_type| self.storable(of_type, 1));
                only_if(self, Statement::Return(value))
            }
            1 | 2 if self.reach.may_wait => Statement::Wait(self.few()),
            3 if !procedures.is_empty() => {
                let procedure = self.pick(procedures);
                let arguments = self.arguments(&procedure, 2);
                Statement::Call(procedure, arguments)
            }
            4 if self.finds_room(2) => {
                let of_type = self.pick(TYPES);
                let (value, variable) = (self.storable(of_type, 2), self.local(of_type));
                self.reach.writable.push(variable.clone());
                Statement::Declare(variable, value)
            }
            10..13 => Statement::If(
                self.condition(2),
                self.inner_block(depth, |_| ()),
                self.inner_block(depth, |_| ()),
            ),
            13 if self.finds_room(1) => return self.while_loop(depth),
            14 if self.finds_room(2) => {
                Statement::Repeat(self.few(), self.inner_block(depth, |it| it.may_break = true))
            }
            15 | 16 if self.finds_room(2) => self.for_loop(depth),
            17.. => {
                let (kind, is_each) = (self.pick(["Runner", "Crowd"]), self.random.bool());
                let body = self.inner_block(depth, |it| {
                    it.kinds.push(kind);
                    (it.may_wait, it.may_break, it.returns) = (false, is_each, None);
                });
                if is_each {
                    Statement::ForEach(kind, body)
                } else {
                    Statement::Tell(kind, self.index(1), body)
                }
            }
            _ => self.assignment(),
        }]
    }

    fn while_loop(&mut self, depth: u32) -> Vec<Statement> {
        let (turns, fuel) = (self.few(), self.local(Type::Byte));
        let left = || Expression::Read(plain(&fuel));
        let condition = infix(left(), "and", self.condition(1));
        let mut body = self.inner_block(depth, |it| it.may_break = true);
        body.0.push(Statement::Assign(plain(&fuel), infix(left(), "-", whole(1))));
        vec![Statement::Declare(fuel.clone(), turns), Statement::While(condition, body)]
    }

    /// Its bounds are a few steps apart, perhaps at the very end of a byte or a number.
    fn for_loop(&mut self, depth: u32) -> Statement {
        let step = self.pick([1, 1, 2, 3, 100, 255]) * self.pick([1, -1]);
        let span = 3 * i32::abs(step);
        let least = self.pick([0, 0, -2, 255 - span, -32768, 32767 - span]);
        let bounds = [(); 2].map(|()| match self.random.bool() {
            true => whole(least + self.random.i32(0..=span)),
            false => infix(infix(self.whole(1), "max", whole(least)), "min", whole(least + span)),
        });
        self.within(|it| {
            let counter = it.local(Type::Number);
            Statement::For(counter, bounds, step, it.inner_block(depth, |it| it.may_break = true))
        })
    }
}
