//! The mistakes that Yut cannot show. Each has a small problem of its own.

use super::small_attempt::{SmallAttempt, small_code};

pub const CLASSICS: &str = "Mistakes in the classics, such as Subsets";
const OTHER_PROBLEMS: &str = "Mistakes in other problems";

pub static CATALOGUE: &[SmallAttempt] = &[
    SmallAttempt {
        name: "missing-copy",
        group: CLASSICS,
        summary: "The list itself is saved, and not a copy of it",
        in_korean: "답을 저장할 때 리스트를 복사하지 않는다.",
        code: small_code!(missing_copy(nums)),
    },
    SmallAttempt {
        name: "not-sorted",
        group: CLASSICS,
        summary: "The code needs sorted input, and nothing sorts it",
        in_korean: "정렬하지 않은 채 이웃한 같은 값을 건너뛴다.",
        code: small_code!(not_sorted(nums)),
    },
    SmallAttempt {
        name: "duplicates-not-skipped",
        group: CLASSICS,
        summary: "Two equal values are each tried in the same place",
        in_korean: "같은 값을 같은 자리에서 또 골라 답이 중복된다.",
        code: small_code!(duplicates_not_skipped(nums)),
    },
    SmallAttempt {
        name: "skips-too-much",
        group: CLASSICS,
        summary: "`i > 0`, not `i > start`, skips a needed value",
        in_korean: "`i > start` 대신 `i > 0`을 써서 필요한 값까지 건너뛴다.",
        code: small_code!(skips_too_much(nums)),
    },
    SmallAttempt {
        name: "wrong-start-index",
        group: CLASSICS,
        summary: "The next loop starts at the wrong index",
        in_korean: "다음 반복문의 시작 위치가 틀린다. 예: 순열이 필요한데 조합만 만든다.",
        code: small_code!(wrong_start_index(cards)),
    },
    SmallAttempt {
        name: "result-ignored",
        group: CLASSICS,
        summary: "The answer of a recursive call is dropped",
        in_korean: "재귀 호출의 결과를 버리거나, 첫 선택의 결과를 바로 반환한다.",
        code: small_code!(result_ignored(nums, target)),
    },
    SmallAttempt {
        name: "best-starts-at-zero",
        group: OTHER_PROBLEMS,
        summary: "The best starts at 0, but the answer can be less",
        in_korean: "답이 음수일 수 있는데 최댓값을 0으로 초기화한다.",
        code: small_code!(best_starts_at_zero(numbers)),
    },
    SmallAttempt {
        name: "no-answer-case",
        group: OTHER_PROBLEMS,
        summary: "With no solution, the starting value is printed",
        in_korean: "답이 없을 때 초깃값을 그대로 출력한다.",
        code: small_code!(no_answer_case(amount, coins)),
    },
    SmallAttempt {
        name: "position-for-item",
        group: OTHER_PROBLEMS,
        summary: "`a[k]` is used for `a[chosen[k]]`",
        in_korean: "`a[chosen[k]]`를 쓸 자리에 `a[k]`를 쓴다.",
        code: small_code!(position_for_item(prices)),
    },
    SmallAttempt {
        name: "size-typed-in",
        group: OTHER_PROBLEMS,
        summary: "The sample's size is typed in for a variable",
        in_korean: "변수 대신 예제의 크기를 숫자로 적는다.",
        code: small_code!(size_typed_in(n)),
    },
    SmallAttempt {
        name: "shallow-copy",
        group: OTHER_PROBLEMS,
        summary: "The copy shares its inner lists with the original",
        in_korean: "2차원 리스트를 얕게 복사해 안쪽 리스트를 함께 쓴다.",
        code: small_code!(shallow_copy(weights)),
    },
    SmallAttempt {
        name: "undo-clears-too-much",
        group: OTHER_PROBLEMS,
        summary: "The undo also removes what an earlier choice added",
        in_korean: "되돌릴 때 앞선 선택이 남긴 표시까지 지운다.",
        code: small_code!(undo_clears_too_much(words)),
    },
    SmallAttempt {
        name: "return-skips-undo",
        group: OTHER_PROBLEMS,
        summary: "A `return` comes between a change and its undo",
        in_korean: "되돌리기 전에 `return`으로 빠져나간다.",
        code: small_code!(return_skips_undo(target, numbers)),
    },
    SmallAttempt {
        name: "left-from-last-case",
        group: OTHER_PROBLEMS,
        summary: "A variable keeps its value from the last test case",
        in_korean: "테스트 케이스마다 전역 변수를 초기화하지 않는다.",
        code: small_code!(left_from_last_case(cases)),
    },
];
