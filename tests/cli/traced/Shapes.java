// Searches of many shapes, each of which logs itself. `mod.rs` says how, and breaks them.
import java.util.*;

public class Shapes {
    static int n;
    static boolean[][] seen = new boolean[2][2];
    final List<List<Integer>> found = new ArrayList<>();

    static void log(String line) { System.out.println(line.replace(", ", ",")); }
    static <T> T leave(T result, String state) {
        log("< result=" + result + " | " + state);
        return result;
    }

    void subsets() { subsets(0, new ArrayList<>()); }

    void subsets(int start, List<Integer> path) {
        log("> subsets start=" + start + " path=" + path + " | path=" + path + " found=" + found);
        found.add(new ArrayList<>(path)); // EDIT
        choices:
        for (int i = start; i < n; i++) {
            if (i == 1 && start == 0) // EDIT
                continue choices;
            path.add(i);
            this.subsets(i + 1, path);
            path.remove(path.size() - 1); // EDIT
        }
        leave(null, "path=" + path + " found=" + found);
    }

    static String state(StringBuilder word) { return "seen=" + Arrays.deepToString(seen) + " word=\"" + word + "\""; }

    static long walk(int row, int column, StringBuilder word) {
        log("> walk row=" + row + " column=" + column + " word=\"" + word + "\" | " + state(word));
        if (row > 1 || column > 1 || seen[row][column]) return leave(0, state(word));
        seen[row][column] = true; // EDIT
        word.append('a');
        long ways = 1;
        for (int[] step : new int[][] {{0, 1}, {1, 0}}) ways += walk(row + step[0], column + step[1], word);
        word.setLength(word.length() - 1); // EDIT
        seen[row][column] = false; // EDIT
        return leave(ways, state(word));
    }

    static List<Integer> digits(int left, int[] counts) {
        log("> digits left=" + left + " counts=" + Arrays.toString(counts) + " | ");
        counts = counts.clone();
        counts[left % 2]++; // EDIT
        if (left == 0) return leave(new ArrayList<>(), "");
        List<Integer> all = digits(left - 1, counts);
        all.add(left); // EDIT
        return leave(all, "");
    }

    static int divide(int left) {
        log("> divide left=" + left + " | ");
        if (left == 0) return leave(1, ""); // EDIT
        return leave(12 / left + divide(left - 1), "");
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        new Shapes().subsets();
        walk(0, 0, new StringBuilder());
        digits(n, new int[2]);
        divide(n);
    }
}
