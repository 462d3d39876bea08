// docs/examples/subsets/mine.py in C++, with the same mistake.
#include <iostream>
#include <vector>

std::vector<int> numbers;

int count(size_t start, int left) {
    if (left == 0) return 1;
    int ways = 0;
    for (size_t i = start; i < numbers.size(); i++) {
        if (numbers[i] > left) break;
        ways += count(i + 1, left - numbers[i]);
    }
    return ways;
}

int main() {
    int target, number;
    std::cin >> target;
    while (std::cin >> number) numbers.push_back(number);
    std::cout << count(0, target) << "\n";
}
