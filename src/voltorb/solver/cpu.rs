//! Lets the search use AVX2 where the processor has it, in a build for any processor.

/// The instructions that a search is compiled for.
pub(super) trait Cpu: Copy + Sync {
    /// Runs `work`, compiled for these instructions as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The bytes that `picks` name, with 0 where a pick's high bit is set.
    fn shuffle(self, bytes: [u8; 16], picks: [u8; 16]) -> [u8; 16];

    /// A hash so well mixed that sums of them don't cancel. One round of mixing isn't enough.
    fn hash(self, seed: u64, bytes: [u8; 16]) -> u64;
}

/// Mixes two numbers by joining the halves of their product.
#[inline(always)]
pub(super) fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Portable;

impl Cpu for Portable {
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn shuffle(self, bytes: [u8; 16], picks: [u8; 16]) -> [u8; 16] {
        picks.map(|pick| bytes[usize::from(pick % 16)] & (pick >> 7).wrapping_sub(1))
    }

    #[inline(always)]
    fn hash(self, seed: u64, bytes: [u8; 16]) -> u64 {
        let bits = u128::from_le_bytes(bytes);
        let low = fold(bits as u64 ^ seed ^ 0x9e37_79b9_7f4a_7c15, 0xd134_2543_de82_ef95);
        let both = fold((bits >> 64) as u64 ^ low, 0xa076_1d64_78bd_642f);
        fold(both, both.rotate_left(32) ^ 0x2d35_8dcc_aa6c_78a5)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

// Calling code that needs a processor feature is unsafe. It is worth it here: see the figures in
// docs/solver.md.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{__m128i, _mm_aesenc_si128, _mm_shuffle_epi8};
    use std::mem::transmute;

    /// Proof that the processor has AVX2, AES, BMI1 and BMI2.
    #[derive(Debug, Clone, Copy)]
    pub(in super::super) struct Avx2(());

    impl Avx2 {
        pub(in super::super) fn detect() -> Option<Self> {
            let has_bmi = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (has_bmi && is_x86_feature_detected!("aes") && is_x86_feature_detected!("avx2"))
                .then_some(Self(()))
        }
    }

    #[target_feature(enable = "avx2,aes,bmi1,bmi2")]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    impl super::Cpu for Avx2 {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: `self` exists only once these features have been detected.
            unsafe { run(work) }
        }

        #[inline(always)]
        fn shuffle(self, bytes: [u8; 16], picks: [u8; 16]) -> [u8; 16] {
            // SAFETY: AVX2 includes this instruction, and any 16 bytes are valid as either type.
            unsafe {
                let [bytes, picks] = transmute::<[[u8; 16]; 2], [__m128i; 2]>([bytes, picks]);
                transmute::<__m128i, [u8; 16]>(_mm_shuffle_epi8(bytes, picks))
            }
        }

        #[inline(always)]
        fn hash(self, seed: u64, bytes: [u8; 16]) -> u64 {
            let round_key = u128::from(seed) ^ 0x243f_6a88_85a3_08d3_1319_8a2e_0370_7344;
            // SAFETY: AES has been detected, and any 16 bytes are valid as each of these types.
            unsafe {
                let round_key = transmute::<u128, __m128i>(round_key);
                let mut state = transmute::<[u8; 16], __m128i>(bytes);
                for _ in 0..4 {
                    state = _mm_aesenc_si128(state, round_key);
                }
                transmute::<__m128i, u128>(state) as u64
            }
        }
    }
}
