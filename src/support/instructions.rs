//! Running ordinary code with the instructions that this processor adds to its kind's baseline.

/// Runs `work`, compiled a second time for x86-64 with AVX2 and its bit instructions. Only what is
/// inlined gains, so `work` and its inner loops should be `#[inline(always)]`.
#[inline]
pub(crate) fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", not(boardmath_portable)))]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[allow(unsafe_code)]
        // SAFETY: the processor has just been found to have these features.
        return unsafe { run(work) };
    }
    work()
}
