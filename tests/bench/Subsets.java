// docs/examples/subsets/mine.py in Java, with the same mistake.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Subsets {
    static List<Integer> numbers = new ArrayList<>();

    static int count(int start, int left) {
        if (left == 0) return 1;
        int ways = 0;
        for (int i = start; i < numbers.size(); i++) {
            if (numbers.get(i) > left) break;
            ways += count(i + 1, left - numbers.get(i));
        }
        return ways;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int target = in.nextInt();
        while (in.hasNextInt()) numbers.add(in.nextInt());
        System.out.println(count(0, target));
    }
}
