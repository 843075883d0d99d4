//! Lets the search use the fast AVX2 vector instructions if the processor has them.

/// An instruction set that the search can be compiled for: AVX2, or portable code.
pub(crate) trait Cpu: Copy + Sync {
    /// Runs `work` with this instruction set enabled. The compiler uses the instructions only in
    /// code that is inlined into `work`. So if `work` calls a function that isn't inlined, that
    /// function must call `run` again.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Gathers 16 bytes: byte `i` of the result is `bytes[picks[i]]`. Each pick is below 32.
    fn pick(self, bytes: &[u8; 32], picks: [u8; 16]) -> [u8; 16];

    /// Tests 32 words at once: bit `i` of the result is set if `words[i] & mask` isn't zero.
    fn overlapping(self, words: &[u64; 32], mask: u64) -> u32;

    /// Turns a matrix of bytes, with 32 rows and 16 columns, into bit masks. `row(i)` supplies row
    /// `i`. For each `column`, and each `bit` from 0 to 3, this calls `found(column, bit, mask)`.
    /// Bit `i` of `mask` equals `(row(i)[column] >> bit) & 1`.
    fn transpose(self, row: impl Fn(usize) -> [u8; 16], found: impl FnMut(usize, usize, u32));

    /// Starts to bring `item` into the cache.
    fn prefetch<T>(self, _item: &T) {}

    /// Returns a 128-bit hash of `bytes`. It must mix the bits thoroughly, because callers add
    /// hashes together, and sums of weak hashes often collide.
    fn hash(self, seed: u64, bytes: [u8; 16]) -> [u64; 2];
}

/// Evaluates `$work` with `$cpu` bound to the fastest [`Cpu`] that this processor supports. It is a
/// macro because a closure can't be generic over the type of `$cpu`.
macro_rules! on_best_cpu {
    ($cpu:ident => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = if let Some($cpu) = $crate::voltorb::solver::search::cpu::Avx2::detect() {
            $work
        } else {
            let $cpu = $crate::voltorb::solver::search::cpu::Portable;
            $work
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = {
            let $cpu = $crate::voltorb::solver::search::cpu::Portable;
            $work
        };
        result
    }};
}
pub(crate) use on_best_cpu;

/// A cheap hash of two numbers: the XOR of the two halves of their 128-bit product.
#[inline(always)]
pub(crate) fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn pick(self, bytes: &[u8; 32], picks: [u8; 16]) -> [u8; 16] {
        let word = |picks: u64| {
            let byte = |at: u64| u64::from(bytes[(picks >> (8 * at)) as usize % 32]) << (8 * at);
            (0..8).fold(0, |word, at| word | byte(at))
        };
        let picks = u128::from_le_bytes(picks);
        let low = picks as u64;
        let high = (picks >> 64) as u64;
        // The last eight picks are usually one index repeated as padding. In that case one lookup
        // gives all eight bytes.
        let repeated = |byte: u8| u64::from_le_bytes([byte; 8]);
        let high = if high == repeated(high as u8) {
            repeated(bytes[high as usize % 32])
        } else {
            word(high)
        };
        (u128::from(high) << 64 | u128::from(word(low))).to_le_bytes()
    }

    #[inline(always)]
    fn overlapping(self, words: &[u64; 32], mask: u64) -> u32 {
        words.iter().rev().fold(0, |met, word| met << 1 | u32::from(word & mask != 0))
    }

    #[inline(always)]
    fn transpose(self, row: impl Fn(usize) -> [u8; 16], mut found: impl FnMut(usize, usize, u32)) {
        const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
        for bit in 0..4 {
            // `octets[n][column]` is a byte with one bit for each of the eight rows from `8 * n`.
            // Each bit is a copy of bit number `bit` of that row's cell in `column`.
            let mut octets = [[0; 16]; 4];
            for (octet, columns) in octets.iter_mut().enumerate() {
                let mut words = [0; 2];
                for index in 0..8 {
                    let cells = row(8 * octet + index);
                    for (word, &cells) in words.iter_mut().zip(cells.as_chunks().0) {
                        *word |= (u64::from_le_bytes(cells) >> bit & LOW_BITS) << index;
                    }
                }
                columns.copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
            }
            let rows =
                |column: usize| u32::from_le_bytes(std::array::from_fn(|at| octets[at][column]));
            (0..16).for_each(|column| found(column, bit, rows(column)));
        }
    }

    #[inline(always)]
    fn hash(self, seed: u64, bytes: [u8; 16]) -> [u64; 2] {
        let bits = u128::from_le_bytes(bytes);
        let low = fold(bits as u64 ^ seed ^ 0x9e37_79b9_7f4a_7c15, 0xd134_2543_de82_ef95);
        let both = fold((bits >> 64) as u64 ^ low, 0xa076_1d64_78bd_642f);
        [
            fold(both, both.rotate_left(32) ^ 0x2d35_8dcc_aa6c_78a5),
            fold(both ^ 0x4b33_a62e_d433_d4a3, low),
        ]
    }
}

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

// AVX2 instructions can only be called from `unsafe` code. They make the search about twice as
// fast.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    #[allow(clippy::wildcard_imports)]
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// A token that can only be created if the processor has AVX2, AES, BMI1, BMI2 and POPCNT.
    #[derive(Debug, Clone, Copy)]
    pub(crate) struct Avx2(());

    impl Avx2 {
        pub(crate) fn detect() -> Option<Self> {
            let has_bmi = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (has_bmi
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("aes")
                && is_x86_feature_detected!("avx2"))
            .then_some(Self(()))
        }
    }

    #[target_feature(enable = "avx2,aes,bmi1,bmi2,popcnt")]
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
        fn pick(self, bytes: &[u8; 32], picks: [u8; 16]) -> [u8; 16] {
            // SAFETY: AVX2 has been detected, and any bytes are valid as each of these types.
            unsafe {
                let [low, high] = transmute::<[u8; 32], [__m128i; 2]>(*bytes);
                let picks = transmute::<[u8; 16], __m128i>(picks);
                // One shuffle can read only 16 bytes, so shuffle each half of `bytes` and OR the
                // results. A shuffle gives zero for an index whose top bit is set. Adding 0x70 sets
                // that bit for indices 16 to 31, and adding -16 sets it for indices 0 to 15.
                let low = _mm_shuffle_epi8(low, _mm_add_epi8(picks, _mm_set1_epi8(0x70)));
                let high = _mm_shuffle_epi8(high, _mm_add_epi8(picks, _mm_set1_epi8(-16)));
                transmute::<__m128i, [u8; 16]>(_mm_or_si128(low, high))
            }
        }

        #[inline(always)]
        fn overlapping(self, words: &[u64; 32], mask: u64) -> u32 {
            // SAFETY: AVX2 has been detected, and any bytes are valid as each of these types.
            unsafe {
                let words = transmute::<[u64; 32], [__m256i; 8]>(*words);
                let mask = _mm256_set1_epi64x(mask.cast_signed());
                // Shrink each masked 64-bit word to one byte. The pack instructions clamp a value
                // that is too large instead of truncating it, so a nonzero word gives a nonzero
                // byte.
                let mut pairs = [mask; 4];
                for (pair, &[left, right]) in pairs.iter_mut().zip(words.as_chunks().0) {
                    let left = _mm256_and_si256(left, mask);
                    let right = _mm256_and_si256(right, mask);
                    *pair = _mm256_packs_epi32(left, right);
                }
                let bytes = _mm256_packs_epi16(
                    _mm256_packs_epi32(pairs[0], pairs[1]),
                    _mm256_packs_epi32(pairs[2], pairs[3]),
                );
                // The pack instructions work on each 128-bit half of a vector separately, which
                // leaves the bytes out of order. Put them back in the order of `words`.
                let order = _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
                let bytes = _mm256_permute4x64_epi64::<0b11_01_10_00>(bytes);
                let bytes = _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(order));
                let unmet = _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256());
                !_mm256_movemask_epi8(unmet).cast_unsigned()
            }
        }

        #[inline(always)]
        fn transpose(
            self,
            row: impl Fn(usize) -> [u8; 16],
            mut found: impl FnMut(usize, usize, u32),
        ) {
            // SAFETY: AVX2 has been detected, and any bytes are valid as each of these types.
            unsafe {
                let mut lines = [_mm256_setzero_si256(); 16];
                for (index, line) in lines.iter_mut().enumerate() {
                    *line = transmute::<[[u8; 16]; 2], __m256i>([row(index), row(index + 16)]);
                }
                // Each 128-bit half of the 16 vectors in `lines` forms a square of 16 by 16 bytes.
                // Interleaving the bytes of vector `i` with those of vector `i + 8`, and repeating
                // that four times, transposes both squares.
                for _ in 0..4 {
                    let old = lines;
                    for index in 0..8 {
                        lines[2 * index] = _mm256_unpacklo_epi8(old[index], old[index + 8]);
                        lines[2 * index + 1] = _mm256_unpackhi_epi8(old[index], old[index + 8]);
                    }
                }
                for (column, line) in lines.into_iter().enumerate() {
                    let mut line = _mm256_slli_epi16::<4>(line);
                    for bit in (0..4).rev() {
                        found(column, bit, _mm256_movemask_epi8(line).cast_unsigned());
                        line = _mm256_add_epi8(line, line);
                    }
                }
            }
        }

        #[inline(always)]
        fn prefetch<T>(self, item: &T) {
            // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
        }

        #[inline(always)]
        fn hash(self, seed: u64, bytes: [u8; 16]) -> [u64; 2] {
            let round_key = u128::from(seed) ^ 0x243f_6a88_85a3_08d3_1319_8a2e_0370_7344;
            // SAFETY: AES has been detected, and any 16 bytes are valid as each of these types.
            unsafe {
                let round_key = transmute::<u128, __m128i>(round_key);
                let mut state = transmute::<[u8; 16], __m128i>(bytes);
                for _ in 0..4 {
                    state = _mm_aesenc_si128(state, round_key);
                }
                transmute::<__m128i, [u64; 2]>(state)
            }
        }
    }
}
