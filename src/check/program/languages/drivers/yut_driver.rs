//! Reads the arguments of a learner's function, and writes its result. It is built with their file.

pub trait Json: Sized {
    /// Takes one value off the front. `yut` writes no spaces.
    fn read(text: &mut &str) -> Self;
    fn write(&self) -> String;
}

macro_rules! words {
    ($($kind:ty)*) => {$(
        impl Json for $kind {
            fn read(text: &mut &str) -> Self {
                let word;
                (word, *text) = text.split_at(text.find([',', ']']).unwrap_or(text.len()));
                word.parse().expect("this argument does not fit its type")
            }

            fn write(&self) -> String {
                format!("{self:?}")
            }
        }
    )*};
}

words!(bool i32 i64 u32 u64 usize f32 f64);

impl Json for String {
    fn read(text: &mut &str) -> String {
        let (mut symbols, mut read) = (text[1..].chars(), String::new());
        while let Some(symbol) = symbols.next().filter(|&symbol| symbol != '"') {
            read.push(match (symbol == '\\').then(|| symbols.next()).flatten() {
                None => symbol,
                Some('u') => {
                    let digits = String::from_iter(symbols.by_ref().take(4));
                    u8::from_str_radix(&digits, 16).unwrap_or_default().into()
                }
                Some(letter) => "bfnrt".find(letter).map_or(letter, |at| b"\x08\x0c\n\r\t"[at].into()),
            });
        }
        *text = symbols.as_str();
        read
    }

    fn write(&self) -> String {
        let escaped = |symbol| match symbol {
            '"' | '\\' | '\0'..' ' => format!("\\u{:04x}", symbol as u32),
            _ => symbol.to_string(),
        };
        format!("\"{}\"", String::from_iter(self.chars().map(escaped)))
    }
}

impl Json for char {
    fn read(text: &mut &str) -> char {
        String::read(text).remove(0)
    }

    fn write(&self) -> String {
        self.to_string().write()
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(text: &mut &str) -> Vec<T> {
        let mut items = Vec::new();
        while !text.starts_with(']') {
            *text = &text[1..];
            items.extend((!text.starts_with(']')).then(|| T::read(text)));
        }
        *text = &text[1..];
        items
    }

    fn write(&self) -> String {
        format!("[{}]", Vec::from_iter(self.iter().map(T::write)).join(","))
    }
}

pub fn argument<T: Json>() -> T {
    let Some(Ok(line)) = std::io::stdin().lines().next() else { std::process::exit(0) };
    T::read(&mut line.as_str())
}

pub fn reply(result: &impl Json) {
    println!("\n\x01yut:{}", result.write());
}
