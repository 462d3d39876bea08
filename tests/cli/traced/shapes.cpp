// Searches of many shapes, each of which logs itself. `mod.rs` says how, and breaks them.
#include <functional>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)

int n;

string json(int it) { return to_string(it); }
template <class T> string listed(const T &items) {
    string text;
    for (const auto &item : items) text += (text.empty() ? "" : ",") + to_string(item);
    return "[" + text + "]";
}
string json(const vector<int> &items) { return listed(items); }
string json(const set<int> &items) { return listed(items); }
string json(const vector<vector<int>> &rows) {
    string text;
    for (const auto &row : rows) text += (text.empty() ? "" : ",") + listed(row);
    return "[" + text + "]";
}
void enter(string call, string state) { cout << "> " << call << " | " << state << endl; }
void leave(string result, string state) { cout << "< result=" << result << " | " << state << endl; }

struct Search {
    vector<vector<int>> found;

    void subsets() { vector<int> path; subsets(0, path, {}); }
    void subsets(int start, vector<int> &path, vector<int> copy) {
        enter("subsets start=" + json(start) + " path=" + json(path) + " copy=" + json(copy), "path=" + json(path) + " found=" + json(found));
        found.push_back(path); // EDIT
        for (int i = start; i < n; i++) {
            if (i == 1 && start == 0) // EDIT
                continue;
            path.push_back(i), copy.push_back(i);
            subsets(i + 1, path, copy);
            path.pop_back(); // EDIT
        }
        leave("null", "path=" + json(path) + " found=" + json(found));
    }
};

vector<int> digits(int left) {
    enter("digits left=" + json(left), "");
    if (left == 0) {
        leave("[0]", "");
        return {0};
    }
    auto all = digits(left - 1);
    all.push_back(left); // EDIT
    return leave(json(all), ""), all;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n;
    Search().subsets();
    digits(n);
    set<int> seen;
    function<bool(int)> walk = [&](int at) -> bool {
        enter("walk at=" + json(at), "seen=" + json(seen));
        if (at < n && !seen.count(at)) {
            seen.insert(at); // EDIT
            REP(step, 2) walk(at + step + 1);
            seen.erase(at); // EDIT
        }
        leave(at == n ? "true" : "false", "seen=" + json(seen));
        return at - n == 0 ? 7 : 0;
    };
    walk(0);
    int count = 0;
    auto down = [&](auto &&self, int left, string word) -> void {
        enter("down left=" + json(left) + " word=\"" + word + "\"", "count=" + json(count));
        count += left; // EDIT
        if (left == 1) throw left; // EDIT
        if (left > 0) self(self, left - 1, word + "a");
        leave("null", "count=" + json(count));
    };
    down(down, n, "");
}
