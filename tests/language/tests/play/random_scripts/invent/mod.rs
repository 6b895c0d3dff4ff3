//! Random scripts that the checker accepts, and whose loops end soon.

mod statements;

use std::rc::Rc;

use fastrand::Rng;

use super::tree::{
    Block, Expression, Home, KINDS, Procedure, Script, Slot, Statement, Type, Variable,
};

const TYPES: [Type; 4] = [Type::Byte, Type::Number, Type::Fraction, Type::Digits(5)];
/// Where arithmetic goes wrong, if it does.
pub const EDGES: [i32; 16] = [0, 1, 2, 3, 4, 8, 63, 64, 127, 128, 255, 256, 511, 512, 32767, 32768];

/// Each of many expressions is stored in a variable of its own, and then what they read changes.
pub fn expressions(seed: u64) -> Script {
    results(seed, |inventor, of_type| inventor.storable(of_type, 3))
}

/// The same, for arithmetic that starts from a whole number times or over a fraction.
pub fn mixtures(seed: u64) -> Script {
    results(seed, |inventor, _| inventor.mixture(2))
}

fn results(seed: u64, invent: fn(&mut Inventor, Type) -> Expression) -> Script {
    let mut inventor = Inventor::new(seed);
    let mut body = Vec::new();
    for _ in 0..24 {
        let of_type = inventor.pick(TYPES);
        let value = invent(&mut inventor, of_type);
        let variable = inventor.variable(of_type, Home::Game, 1);
        inventor.variables.push(variable.clone());
        body.push(Statement::Assign(Slot { variable, owner: None, index: None }, value));
    }
    body.extend((0..8).map(|_| inventor.assignment()));
    inventor.finish(Block(body))
}

/// Every operator, between a constant and each of the bytes and numbers that are near an edge.
pub fn edges(constant: i32) -> Script {
    let array = |name, of_type, first| Rc::new(Variable { name, of_type, home: Home::Game, first });
    let near = EDGES.into_iter().flat_map(|it| [it - 1, it, 1 - it, -it]);
    let (name, of_type) = ("i".to_owned(), Type::Number);
    let counter = Rc::new(Variable { name, of_type, home: Home::Block, first: vec![0] });
    let element = |of| Slot { index: Some(Expression::Read(plain(&counter)).into()), ..plain(&of) };
    let (mut variables, mut body) = (Vec::new(), Vec::new());
    for (of_type, least, most) in [(Type::Byte, 0, 255), (Type::Number, -32768, 32767)] {
        let values: Vec<_> = near.clone().map(|it| it.clamp(least, most)).collect();
        let inputs = array(format!("{of_type}s"), of_type, values.clone());
        for operator in ["+", "-", "*", "/", "mod", "min", "=", "<", "<=", ">"] {
            let results = array(format!("r{}", variables.len()), of_type, values.clone());
            let value = infix(Expression::Read(element(inputs.clone())), operator, whole(constant));
            body.push(Statement::Assign(element(results.clone()), value));
            variables.push(results);
        }
        variables.push(inputs);
    }
    let bounds = [whole(1), whole(near.count() as i32)];
    let body = Block(vec![Statement::For(counter, bounds, 1, Block(body))]);
    Script { variables, procedures: Vec::new(), body }
}

pub fn statements(seed: u64) -> Script {
    let mut inventor = Inventor::new(seed);
    (0..2).for_each(|_| inventor.procedure(None));
    inventor.reach.may_wait = true;
    let body = inventor.block(8, 3);
    inventor.finish(body)
}

struct Inventor {
    random: Rng,
    names: usize,
    variables: Vec<Rc<Variable>>,
    procedures: Vec<Rc<Procedure>>,
    /// How many more of the variables that outlast a turn a runner has room for.
    spare_variables: usize,
    reach: Reach,
}

/// What a statement may use and do where it stands.
#[derive(Clone, Default)]
struct Reach {
    readable: Vec<Rc<Variable>>,
    writable: Vec<Rc<Variable>>,
    /// The running actor's kind, after those of its tellers.
    kinds: Vec<&'static str>,
    may_wait: bool,
    may_break: bool,
    /// The order in which an expression is worked out is not defined, so functions change nothing.
    is_pure: bool,
    returns: Option<Option<Type>>,
}

fn whole(number: i32) -> Expression {
    Expression::Literal(Type::Number, number)
}

fn infix(left: Expression, operator: &'static str, right: Expression) -> Expression {
    match operator {
        "min" | "max" => Expression::Function(operator, vec![left, right]),
        _ => Expression::Infix(operator, Box::new([left, right])),
    }
}

fn plain(variable: &Rc<Variable>) -> Slot {
    Slot { variable: variable.clone(), owner: None, index: None }
}

impl Inventor {
    fn new(seed: u64) -> Self {
        let (variables, procedures, reach) = Default::default();
        let random = Rng::with_seed(seed);
        let mut it = Self { random, names: 0, variables, procedures, spare_variables: 5, reach };
        for home in [Home::Game].into_iter().chain(KINDS.map(|(kind, _)| Home::Kind(kind))) {
            for of_type in TYPES {
                let of_type = if let Type::Digits(_) = of_type {
                    Type::Digits(it.random.u32(1..=7))
                } else {
                    of_type
                };
                for length in [1, if home == Home::Game { it.random.usize(2..=5) } else { 2 }] {
                    let variable = it.variable(of_type, home, length);
                    it.variables.push(variable);
                }
            }
        }
        (it.reach.readable, it.reach.writable) = (it.variables.clone(), it.variables.clone());
        it.reach.kinds.push("Runner");
        TYPES[..3].iter().for_each(|&of_type| it.procedure(Some(of_type)));
        it
    }

    fn finish(self, body: Block) -> Script {
        Script { variables: self.variables, procedures: self.procedures, body }
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        self.random.choice(Vec::from_iter(items)).expect("something to pick")
    }

    fn one_in(&mut self, chances: u32) -> bool {
        self.random.u32(..chances) == 0
    }

    fn number(&mut self, of_type: Type) -> i32 {
        let (least, most) = match of_type {
            Type::Byte => (0, 255),
            Type::Number => (-32768, 32767),
            Type::Fraction => (-32767, 32767),
            Type::Digits(digits) => (0, 10_i32.pow(digits) - 1),
        };
        match self.random.u32(..4) {
            0 => self.random.i32(least..=most),
            1 => self.random.i32(-3..=9),
            2 => self.random.i32(-300..=300),
            _ => self.pick(EDGES) * self.pick([1, 1, -1]),
        }
        .clamp(least, most)
    }

    fn variable(&mut self, of_type: Type, home: Home, length: usize) -> Rc<Variable> {
        self.names += 1;
        let name = format!("{}{}", &of_type.to_string()[..1], self.names);
        let first = (0..length).map(|_| self.number(of_type)).collect();
        Rc::new(Variable { name, of_type, home, first })
    }

    fn slot(&mut self, variable: Rc<Variable>, depth: u32) -> Slot {
        let owner = match variable.home {
            Home::Kind(kind)
                if kind == "Loner" || self.reach.kinds.contains(&kind) && self.random.bool() =>
            {
                None
            }
            Home::Kind(_) => Some(self.index(depth).into()),
            _ => None,
        };
        let index = (variable.first.len() > 1).then(|| self.index(depth).into());
        Slot { variable, owner, index }
    }

    /// One that is sure to be good, or likely to be near, or anything.
    fn index(&mut self, depth: u32) -> Expression {
        match (depth, self.random.u32(..4)) {
            (0, _) | (_, 0) => whole(self.random.i32(1..=2)),
            (_, 1) => self.whole(depth - 1),
            _ => infix(self.whole(depth - 1), "mod", whole(5)),
        }
    }

    fn read(&mut self, depth: u32, suits: fn(Type) -> bool) -> Expression {
        let functions = self.callable(|it| it.gives.is_some_and(suits));
        if depth > 0 && !functions.is_empty() && self.one_in(6) {
            let function = self.pick(functions);
            let arguments = self.arguments(&function, depth - 1);
            return Expression::Call(function, arguments);
        }
        let variable =
            self.pick(self.reach.readable.clone().into_iter().filter(|it| suits(it.of_type)));
        Expression::Read(self.slot(variable, depth))
    }

    fn callable(&self, suits: impl Fn(&Procedure) -> bool) -> Vec<Rc<Procedure>> {
        let is_runner = self.reach.kinds.last() == Some(&"Runner");
        self.procedures
            .iter()
            .filter(|it| suits(it) && (is_runner || !it.is_own))
            .cloned()
            .collect()
    }

    fn arguments(&mut self, procedure: &Procedure, depth: u32) -> Vec<Expression> {
        procedure.parameters.iter().map(|it| self.storable(it.of_type, depth)).collect()
    }

    fn either_way(
        &mut self,
        one: Expression,
        operators: &[&'static str],
        other: Expression,
    ) -> Expression {
        let operator = *self.pick(operators);
        if self.one_in(3) { infix(other, operator, one) } else { infix(one, operator, other) }
    }

    fn arithmetic(&mut self, one: Expression, other: Expression) -> Expression {
        self.either_way(one, &["+", "-", "+", "-", "*", "/", "mod", "min", "max"], other)
    }

    fn unary(&mut self, inner: Expression) -> Expression {
        match self.random.bool() {
            true => Expression::Prefix("-", inner.into()),
            false => Expression::Function("abs", vec![inner]),
        }
    }

    fn whole(&mut self, depth: u32) -> Expression {
        if depth == 0 || self.one_in(4) {
            return match self.random.bool() {
                true => self.read(depth, |it| it == Type::Byte),
                false => self.read(depth, |it| matches!(it, Type::Byte | Type::Number)),
            };
        }
        let one = self.whole(depth - 1);
        let other = match self.random.u32(..12) {
            0 => return self.unary(one),
            1 => self.condition(depth - 1),
            2 => {
                let [left, right] = [(); 2].map(|()| whole(self.number(Type::Number)));
                self.arithmetic(left, right)
            }
            3..7 => whole(self.number(Type::Number)),
            _ => self.whole(depth - 1),
        };
        self.arithmetic(one, other)
    }

    fn fraction(&mut self, depth: u32) -> Expression {
        if depth == 0 || self.one_in(4) {
            return self.read(depth, |it| it == Type::Fraction);
        }
        let literal = self.literal_fraction();
        let (one, other) = match (self.fraction(depth - 1), self.random.u32(..6)) {
            (one, 0) => return self.unary(one),
            (one, 1) => (one, literal),
            (_, 2) => (self.whole(depth - 1), literal),
            (one, 3) => (one, self.whole(depth - 1)),
            (one, 4) => (one, whole(self.number(Type::Number).clamp(-512, 511))),
            (one, _) => (one, self.fraction(depth - 1)),
        };
        self.arithmetic(one, other)
    }

    fn literal_fraction(&mut self) -> Expression {
        match self.random.u32(..4) {
            0 => Expression::Thousandths(self.random.i32(-3000..=3000)),
            1 => Expression::Thousandths(self.pick([100, 250, 500, 750, 1100, 1500, 2500])),
            _ => Expression::Literal(Type::Fraction, self.number(Type::Fraction)),
        }
    }

    fn mixture(&mut self, depth: u32) -> Expression {
        let factor = if self.one_in(3) { self.fraction(0) } else { self.literal_fraction() };
        if depth == 0 || self.one_in(4) {
            let whole = self.whole(depth.min(1));
            return self.either_way(whole, &["*", "*", "/"], factor);
        }
        let (one, other) = match (self.mixture(depth - 1), self.random.u32(..6)) {
            (one, 0) => return self.unary(one),
            (one, 1) => (one, self.mixture(depth - 1)),
            (one, 2) => (one, self.whole(0)),
            (one, 3) => (one, whole(self.number(Type::Number))),
            (one, _) => (one, factor),
        };
        self.arithmetic(one, other)
    }

    fn digits(&mut self, depth: u32) -> Expression {
        if depth == 0 || self.one_in(3) {
            return self.read(depth, |it| matches!(it, Type::Digits(_)));
        }
        let one = self.digits(depth - 1);
        let other = if self.one_in(5) { self.mixture(0) } else { self.beside_digits(depth - 1) };
        self.either_way(one, &["+", "-"], other)
    }

    fn beside_digits(&mut self, depth: u32) -> Expression {
        match self.random.u32(..3) {
            0 => self.digits(depth),
            1 => self.whole(depth),
            _ => whole(self.number(Type::Digits(7))),
        }
    }

    fn condition(&mut self, depth: u32) -> Expression {
        let less = depth.saturating_sub(1);
        let (one, other) = match self.random.u32(if depth == 0 { 3..13 } else { 0..13 }) {
            0 => return Expression::Prefix("not", self.condition(less).into()),
            1 | 2 => {
                return infix(self.condition(less), self.pick(["and", "or"]), self.condition(less));
            }
            3 => (self.digits(less), self.beside_digits(less)),
            4 => (self.fraction(less), self.fraction(less)),
            5 => (self.fraction(less), self.whole(less)),
            6 => (self.fraction(less), whole(self.number(Type::Number))),
            12 if self.one_in(3) => (self.mixture(0), self.digits(0)),
            12 => (self.mixture(less), self.whole(0)),
            7..10 => (self.whole(less), whole(self.number(Type::Number))),
            _ => (self.whole(less), self.whole(less)),
        };
        self.either_way(one, &["=", "<>", "<", "<=", ">", ">="], other)
    }

    fn storable(&mut self, of_type: Type, depth: u32) -> Expression {
        match (self.random.u32(..8), of_type) {
            (0, _) => Expression::Literal(of_type, self.number(of_type)),
            (1, _) => self.condition(depth),
            (2, _) | (3..6, Type::Fraction) => self.fraction(depth),
            (3, _) | (4..7, Type::Digits(_)) => self.digits(depth),
            _ => self.whole(depth),
        }
    }
}
