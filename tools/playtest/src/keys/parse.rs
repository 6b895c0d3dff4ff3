//! Reads a key file.

use zxkit_emulator::{Key, Model};
use zxkit_game::Build;
use zxkit_source::{
    Cursor, Diagnostic, FileId, Name, Parsed, Sources, Span, Token, list_of_choices,
};

use super::{KeyStep, Keys, LONGEST_RUN, all_keys};

struct Reader<'b> {
    keys: Keys,
    game: Option<&'b Build>,
}

type Statement<'b> = fn(&mut Reader<'b>, &mut Cursor) -> Parsed<()>;

impl Keys {
    /// Reads the keys for `game`, or for a program that has no rooms and no ticks.
    pub fn parse(
        sources: &Sources,
        file: FileId,
        game: Option<&Build>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut reader = Reader { keys: Self::default(), game };
        let statements: [(_, Statement); _] = [
            ("run", Reader::run),
            ("hold", Reader::hold),
            ("release", Reader::release),
            ("mouse", Reader::mouse),
            ("machine", Reader::machine),
            ("start", Reader::start),
        ];
        let mut cursor = Cursor::new(sources, file);
        cursor.statements(|it| it.choice("a key file's step", &statements)?(&mut reader, it));
        let errors = cursor.into_errors();
        if errors.is_empty() { Ok(reader.keys) } else { Err(errors) }
    }
}

impl Reader<'_> {
    fn run(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let count = cursor.whole_in("a number of ticks or frames", 1..=LONGEST_RUN as i32)?;
        let units = [("ticks", true), ("tick", true), ("frames", false), ("frame", false)];
        let step = if cursor.choice("`ticks` or `frames`", &units)? {
            self.game_with("ticks", cursor.since(count.span))?;
            KeyStep::Ticks
        } else {
            KeyStep::Frames
        };
        self.keys.push(step(count.value as u32));
        Ok(())
    }

    fn hold(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        cursor.list(key).map(|keys| self.set(keys, true))
    }

    fn release(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let all = cursor.at_statement_end().then(|| Ok(all_keys().collect()));
        all.unwrap_or_else(|| cursor.list(key)).map(|keys| self.set(keys, false))
    }

    fn mouse(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let distance = |cursor: &mut Cursor| cursor.whole_in("a move of the mouse", -128..=127);
        let dx = distance(cursor)?;
        cursor.expect(Token::Comma, "`,`")?;
        let mut mouse = self.keys.mouse;
        mouse.move_by(dx.value, distance(cursor)?.value);
        (mouse.left_button, mouse.right_button) = (false, false);
        while cursor.eat(Token::Comma) {
            let is_left =
                cursor.choice("`left` or `right`", &[("left", true), ("right", false)])?;
            *(if is_left { &mut mouse.left_button } else { &mut mouse.right_button }) = true;
        }
        self.keys.push(KeyStep::Mouse(mouse));
        // A step that changes nothing still says that there is a mouse.
        if !self.keys.use_the_mouse() {
            self.keys.steps.push(KeyStep::Mouse(mouse));
        }
        Ok(())
    }

    fn machine(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let start = cursor.span();
        let model = if cursor.at_number() {
            let size = cursor.number()?.value;
            cursor.eat_word("k");
            Model::ALL.iter().find(|model| model.name() == format!("{size}k"))
        } else {
            Model::ALL.iter().find(|model| cursor.eat_word(model.name()))
        };
        let span = if cursor.span() == start { start } else { cursor.since(start) };
        self.heading(self.keys.model.is_some(), span)?;
        let names = list_of_choices(Model::ALL.iter().map(|model| model.name()));
        let unknown = || Diagnostic::error(format!("the machine must be {names}")).at(span);
        self.keys.model = Some(*model.ok_or_else(unknown)?);
        Ok(())
    }

    fn start(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        cursor.expect_word("in")?;
        let name = match cursor.peek() {
            Token::Text => cursor.text("").map(|it| Name { text: it.value, span: it.span })?,
            _ => cursor.name("a room's name")?,
        };
        self.heading(self.keys.room.is_some(), name.span)?;
        let game = self.game_with("rooms", name.span)?;
        game.start_in(&name.text).ok_or_else(|| name.unknown("room", game.rooms()))?;
        self.keys.room = Some(name.text);
        Ok(())
    }

    fn set(&mut self, keys: Vec<Key>, held: bool) {
        let mut input = self.keys.input;
        keys.into_iter().for_each(|key| input.set(key, held));
        self.keys.push(KeyStep::Input(input));
    }

    fn heading(&self, is_repeated: bool, span: Span) -> Parsed<()> {
        if is_repeated || !self.keys.steps.is_empty() {
            return Err(Diagnostic::error("this can be said once, before the steps").at(span));
        }
        Ok(())
    }

    fn game_with(&self, things: &str, span: Span) -> Parsed<&Build> {
        let error = Diagnostic::error(format!("only a game's source tells of its {things}"));
        self.game.ok_or_else(|| error.at(span).hint("use these keys with the `.zx` file"))
    }
}

fn key(cursor: &mut Cursor) -> Parsed<Key> {
    let key = match cursor.peek() {
        Token::Number => Key::named(&cursor.whole_in("a digit's key", 0..=9)?.value.to_string()),
        _ => Key::names().find(|name| cursor.eat_word(name)).and_then(Key::named),
    };
    let named_keys = Key::names().filter(|name| name.len() > 1);
    key.ok_or_else(|| cursor.expected_one_of("a letter, a digit or a key's name", named_keys))
}
