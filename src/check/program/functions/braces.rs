//! The functions of a file in C, C++, Java, JavaScript or Rust.

use std::ops::Range;

use super::{Function, Parameter, Signature, Type, closing, split_parameters};
use crate::check::program::{Language, Source, regex};

pub fn functions(source: &Source) -> Vec<Function> {
    if source.language == Language::JavaScript {
        let code = without_patterns(source);
        let blocks = in_region(source, &code, 0..code.len(), None);
        let mut short = short_arrows(source, &code);
        short.retain(|one| blocks.iter().all(|other| other.signature.name != one.signature.name));
        return [blocks, short].concat();
    }
    let code = source.code_only(false);
    let blank = |found: &regex_lite::Captures| " ".repeat(found[0].len());
    let code = regex(r"(?m)^[ \t]*#.*").replace_all(&code, blank);
    in_region(source, &code, 0..code.len(), None)
}

/// The code of JavaScript, without the brackets and quotes that its regular expressions hold.
fn without_patterns(source: &Source) -> String {
    let pattern = regex(r"([(=,] *)/(?:\\.|\[[^\]\n]*\]|[^/*\\\n])(?:\\.|\[[^\]\n]*\]|[^/\\\n])*/");
    let blank = |found: &regex_lite::Captures| {
        format!("{}{}", &found[1], " ".repeat(found[0].len() - found[1].len()))
    };
    Source { text: pattern.replace_all(&source.text, blank).into(), ..source.clone() }
        .code_only(false)
}

/// Those at the top level whose body is one expression.
fn short_arrows(source: &Source, code: &str) -> Vec<Function> {
    let arrow =
        regex(r"(?m)^((?:const|let|var) +[\w$]+ *= *(?:[\w$]+|\([^()]*\)) *=>)\s*([^{\s].*)");
    let function = |found: regex_lite::Captures| {
        let signature = signature(&found[1], "", source)?;
        Some(Function { signature, class: None, is_private: false, body: found[2].into() })
    };
    arrow.captures_iter(code).filter_map(function).collect()
}

/// `spelled`, with what each `typedef`, `using` or `#define` of C++ in it stands for.
fn without_aliases(spelled: &str, source: &Source) -> String {
    if source.language != Language::Cpp {
        return spelled.into();
    }
    let alias = regex(
        r"\btypedef\s+([^;{]*?)\s*\b(\w+)\s*;|\busing\s+(\w+)\s*=([^;]*);|#\s*define[ \t]+(\w+)[ \t]+(.*)",
    );
    let code = source.code_only(false);
    // A later one may be made of an earlier one.
    Vec::from_iter(alias.captures_iter(&code)).iter().rev().fold(
        spelled.into(),
        |spelled: String, found| {
            let [name, meaning] = [[2, 3, 5], [1, 4, 6]].map(|groups| {
                groups.iter().find_map(|&it| found.get(it)).map_or("", |it| it.as_str())
            });
            regex(&format!(r"\b{name}\b"))
                .replace_all(&spelled, regex_lite::NoExpand(meaning))
                .into()
        },
    )
}

/// Goes through the blocks of a file or a class, each with the text that leads up to it.
fn in_region(
    source: &Source,
    code: &str,
    region: Range<usize>,
    class: Option<&str>,
) -> Vec<Function> {
    let (mut all, mut start) = (Vec::new(), region.start);
    let opens_a_class = regex(r"\b(?:class|struct|impl)\s+(\w+)[^()]*$");
    let mut is_private = false;
    while let Some(open) = code[start..region.end].find('{').map(|offset| start + offset) {
        let Some(close) = closing(code, open).filter(|&close| close < region.end) else { break };
        let lead = &code[start..open];
        if let Some(label) = regex(r"\b(public|private|protected)\s*:").find_iter(lead).last() {
            is_private = !label.as_str().starts_with("public");
        }
        let header = lead.rsplit(';').next().unwrap_or_default();
        if let Some(found) = opens_a_class.captures(header) {
            if class.is_none() {
                all.extend(in_region(source, code, open + 1..close, Some(&found[1])));
            }
        } else if let Some(signature) = signature(header, &source.text[start..open], source)
            && Some(signature.name.as_str()) != class
            && signature.name != "constructor"
        {
            let body = &code[open..close];
            let gives_nothing = signature.returns == Type::Unknown
                && !regex(r"\breturn\b[ \t]*[^\s;}]")
                    .is_match(&outside_inner_functions(&source.code_only(true)[open..close]));
            all.push(Function {
                signature: Signature {
                    returns: if gives_nothing { Type::Nothing } else { signature.returns },
                    ..signature
                },
                class: class.map(String::from),
                is_private: is_private || regex(r"\bprivate\s+\w").is_match(header),
                body: body.into(),
            });
        }
        start = close + 1;
    }
    all
}

/// `comments` may hold JSDoc.
fn signature(header: &str, comments: &str, source: &Source) -> Option<Signature> {
    let language = source.language;
    let header = &*regex(r"=\s*([\w$]+)\s*=>\s*$").replace(header, "= ($1) =>");
    let form = match language {
        Language::JavaScript => {
            r"([\w$]+)\s*(?:=\s*(?:function\s*[\w$]*\s*)?)?\(((?:[^()]|\([^()]*\))*)\)\s*(?:=>\s*)?$"
        }
        Language::Rust => r"\bfn\s+(\w+)\s*\(([^()]*)\)\s*(?:->([\s\S]*))?$",
        _ => r"(\w+)\s*\(([^()]*)\)[\w\s,]*$",
    };
    let found = regex(form).captures(header)?;
    if ["if", "for", "while", "switch", "catch", "function"].contains(&&found[1]) {
        return None;
    }
    let documented = |pattern: &str| {
        regex(pattern).captures(comments).map_or(String::new(), |found| found[1].replace('*', ""))
    };
    let parameter = |text: &str| {
        Some(match language {
            Language::JavaScript => {
                let pattern = format!(r"@param *\{{(.*)\}} *{}\b", regex_lite::escape(text));
                Parameter::new(text, &documented(&pattern), language)
            }
            Language::Rust => {
                let (name, spelled) = text.split_once(':')?;
                Parameter::new(name.trim_start_matches("mut "), spelled, language)
            }
            _ => {
                let parts = regex(r"^([\s\S]*?)(\w+)\s*((?:\[\w*\]\s*)*)$").captures(text)?;
                // In C++, an array that is a parameter is a pointer.
                let array =
                    if language == Language::Java || parts[3].is_empty() { &parts[3] } else { "*" };
                let spelled = without_aliases(&format!("{}{array}", &parts[1]), source);
                Parameter::new(&parts[2], &spelled, language)
            }
        })
    };
    // It is called without those that have a default.
    let given = split_parameters(&found[2]).into_iter().filter(|text| !text.contains('='));
    let returns = match language {
        Language::JavaScript => documented(r"@returns? *\{(.*?)\}"),
        Language::Rust => found.get(3).map_or("void", |spelled| spelled.as_str()).into(),
        _ => regex(r"\b(public|private|protected)\s*:")
            .split(&header[..found.get(0)?.start()])
            .last()?
            .into(),
    };
    let parameters = given.map(parameter).collect::<Option<_>>()?;
    Some(Signature {
        name: found[1].into(),
        parameters,
        returns: Type::read(&without_aliases(&returns, source), language),
    })
}

fn outside_inner_functions(body: &str) -> String {
    let mut kept = body.to_string();
    while let Some(found) = regex(r"(\bfunction\b[^{]*|=>\s*)\{").find(&kept) {
        let end = closing(&kept, found.end() - 1).unwrap_or(kept.len());
        kept.replace_range(found.start()..end, "");
    }
    kept
}
