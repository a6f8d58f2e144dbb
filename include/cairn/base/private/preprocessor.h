// Private: no part of the interface, and any release may change it.
//
// Preprocessor machinery for declaring types.
#ifndef CAIRN_BASE_PRIVATE_PREPROCESSOR_H
#define CAIRN_BASE_PRIVATE_PREPROCESSOR_H

#define CAIRN_PP_JOIN(a, b) CAIRN_PP_JOIN_EXPANDED(a, b)
#define CAIRN_PP_JOIN_EXPANDED(a, b) a##b
#define CAIRN_PP_UNPACK(...) __VA_ARGS__
#define CAIRN_PP_NOTHING(...)
#define CAIRN_PP_CALL(macro, ...) macro(__VA_ARGS__)

// Gives `yes` if `flag` is a macro defined as 1, and `no` if it is any other word.
#define CAIRN_PP_PICK(flag, yes, no) CAIRN_PP_PICK_PROBED(CAIRN_PP_JOIN(CAIRN_PP_PROBE_, flag), yes, no)
#define CAIRN_PP_PROBE_1 ~,
#define CAIRN_PP_PICK_PROBED(probe, yes, no) CAIRN_PP_SECOND(probe yes, no, ~)
#define CAIRN_PP_SECOND(first, second, ...) second

// Calls `macro(owner, a, b, ...)` for each tuple `(a, b, ...)`, up to 32.
#define CAIRN_PP_EACH(macro, owner, ...) \
    CAIRN_PP_JOIN(CAIRN_PP_EACH_, CAIRN_PP_COUNT(__VA_ARGS__))(macro, owner, __VA_ARGS__)
#define CAIRN_PP_COUNT(...)                                                                                  \
    CAIRN_PP_PICK_COUNT(__VA_ARGS__, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, \
                        14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, ~)
#define CAIRN_PP_PICK_COUNT(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, \
                            B, C, D, E, F, count, ...)                                                       \
    count
#define CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_CALL(m, o, CAIRN_PP_UNPACK tuple)
#define CAIRN_PP_EACH_2(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_1(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_3(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_2(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_4(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_3(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_5(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_4(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_6(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_5(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_7(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_6(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_8(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_7(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_9(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_8(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_10(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_9(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_11(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_10(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_12(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_11(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_13(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_12(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_14(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_13(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_15(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_14(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_16(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_15(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_17(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_16(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_18(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_17(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_19(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_18(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_20(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_19(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_21(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_20(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_22(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_21(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_23(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_22(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_24(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_23(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_25(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_24(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_26(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_25(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_27(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_26(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_28(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_27(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_29(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_28(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_30(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_29(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_31(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_30(m, o, __VA_ARGS__)
#define CAIRN_PP_EACH_32(m, o, tuple, ...) CAIRN_PP_EACH_1(m, o, tuple) CAIRN_PP_EACH_31(m, o, __VA_ARGS__)

#endif
