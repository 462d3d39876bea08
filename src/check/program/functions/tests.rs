use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

fn source(name: &str, text: &str) -> Source {
    let language = Language::of(name.as_ref()).unwrap();
    Source { name: name.into(), folder: "".into(), language, text: text.into(), function: None }
}

#[rstest]
#[case(
    "a.py",
    "class Solution:\n  def f(self, a: List[int],\n   k=1) -> bool:\n    def g(x) -> int: return 1\n    return g(a)",
    "f(a: List(Long)) Bool"
)]
#[case(
    "a.py",
    "class Solution(object):\n\tdef f(self, s):\n\t\t\"\"\"\n\t\t:type s: str\n\t\t:rtype: List[str]\n\t\t\"\"\"\n\t\treturn [s]",
    "f(s: Text) List(Text)"
)]
#[case(
    "a.py",
    "def f(board):\n    def g(x) -> bool:\n        return True\n    g(board)\n    return\n",
    "f(board: Unknown) Nothing"
)]
#[case(
    "a.py",
    "def f(a): return 'x'\ndef f(a, b): return 'x'",
    "f(a: Unknown, b: Unknown) Unknown"
)]
#[case("a.py", "def f(root: 'TreeNode') -> int: return 1", "f(root: Unsupported) Long")]
#[case(
    "a.cpp",
    "#define A {\nclass Solution {\n int d[2] = {0, 1};\npublic:\n Solution(int a) {}\n vector<vector<string>> f(const vector<char> &a, long long n) const { return {}; } };",
    "f(a: List(Char), n: Long) List(List(Text))"
)]
#[case(
    "a.cpp",
    "using namespace std;\nint solution(TreeNode* a, int b[]) { return 0; }",
    "solution(a: Unsupported, b: Unsupported) Int"
)]
#[case(
    "a.java",
    "class Solution { class In { int g(int a) { return a; } }\n public void f(char[][] a, int b[], List<String> c) {} }",
    "f(a: List(List(Char)), b: List(Int), c: List(Text)) Nothing"
)]
#[case(
    "a.js",
    "/**\n * @param {character[][]} a\n * @return {void} Do not return.\n */\nvar f = function(a, b) { return 1 };",
    "f(a: List(List(Char)), b: Unknown) Nothing"
)]
#[case(
    "a.js",
    "const n = 1\nconst f = (a) => { const g = () => { return 1 }; g() }\nfunction h(b) { return [b] }",
    "f(a: Unknown) Nothing; h(b: Unknown) Unknown"
)]
#[case(
    "a.rs",
    "impl Solution { fn g<'a>(a: &'a str) {}\n pub fn f(mut a: Vec<i32>, b: &mut Vec<Vec<char>>, c: &[i64]) -> bool { true } }",
    "f(a: List(Int), b: List(List(Char)), c: List(Long)) Bool"
)]
#[case(
    "a.js",
    "const f = a => { return a };\nconst g = (b, c) => b + c;",
    "f(a: Unknown) Unknown; g(b: Unknown, c: Unknown) Unknown"
)]
#[case("a.js", "var f = function(a, seen = new Set()) { return-a };", "f(a: Unknown) Unknown")]
#[case(
    "a.js",
    "function f(s) { return s.replace(/[({]/g, '').split(/'/) }",
    "f(s: Unknown) Unknown"
)]
#[case("a.py", "def f(n): return-n", "f(n: Unknown) Unknown")]
#[case(
    "a.cpp",
    "#define ll long long\ntypedef vector<ll> row;\nusing grid = vector<row>;\nll f(grid &a) { return 0; }",
    "f(a: List(List(Long))) Long"
)]
fn a_signature_is_read(#[case] name: &str, #[case] text: &str, #[case] wanted: &str) {
    let written = |function: &Function| {
        let Signature { name, parameters, returns } = &function.signature;
        let parameters = parameters.iter().map(|one| format!("{}: {:?}", one.name, one.kind));
        format!("{name}({}) {returns:?}", Vec::from_iter(parameters).join(", "))
    };
    assert_eq!(
        Vec::from_iter(source(name, text).functions().iter().map(written)).join("; "),
        wanted
    );
}
