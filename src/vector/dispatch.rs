//! Choosing the instruction set at run time.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::Vector;

/// The instructions that the vector code runs on. All give the same moves in the same order.
///
/// ```
/// use boardrules::vector::InstructionSet;
///
/// InstructionSet::Portable.set_as_limit();
/// assert_eq!(InstructionSet::active(), InstructionSet::Portable);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Plain 64-bit arithmetic, on any CPU.
    Portable,
    /// x86-64 with AVX2 and BMI2.
    Avx2,
    /// x86-64 with the AVX-512 of Ice Lake or Zen 4.
    Avx512,
}

static LIMIT: AtomicU8 = AtomicU8::new(u8::MAX);

impl InstructionSet {
    /// Those that this CPU can run, slowest first. An unoptimised build has only `Portable`.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [Self::Portable, Self::Avx2, Self::Avx512];
        all.into_iter().filter(|&set| Instance::best(set as u8).set() == set)
    }

    /// The one in use: the best that is available and within the limit.
    #[must_use]
    pub fn active() -> Self {
        Instance::active().set()
    }

    /// Makes the whole process use nothing better than this, to test or time a slower one.
    pub fn set_as_limit(self) {
        LIMIT.store(self as u8, Relaxed);
    }
}

/// The proof that code for one instruction set may run.
///
/// `nth_set_bit` and `deposit` default to each other, so an implementation must override one.
pub(crate) trait Cpu: Copy {
    type Vector: Vector;

    /// A vector of zeros, of the CPU's full width.
    fn zero(self) -> Self::Vector;

    /// Calls a function that is compiled with the CPU's instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The index of the set bit that has `n` set bits below it. There must be such a bit.
    #[inline(always)]
    fn nth_set_bit(self, bits: u64, n: u32) -> u32 {
        self.deposit(1 << n, bits).trailing_zeros()
    }

    /// PDEP of a single bit: for `1 << n`, the set bit of `among` that has `n` set bits below it.
    #[inline(always)]
    fn deposit(self, bit: u64, among: u64) -> u64 {
        1 << self.nth_set_bit(among, bit.trailing_zeros())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Vector = u64;

    #[inline(always)]
    fn zero(self) -> u64 {
        0
    }

    /// Out of line like the others, so that choosing among them stays a short function.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn nth_set_bit(self, bits: u64, n: u32) -> u32 {
        crate::bits::nth_set_bit(bits, n)
    }
}

#[cfg(x86_vectors)]
mod x86 {
    use fearless_simd::{Avx2, Avx512, Simd, SimdBase, kernel, u64x4, u64x8};

    macro_rules! x86_cpu {
        ($token:ident, $type:ident) => {
            impl super::Cpu for $token {
                type Vector = $type<Self>;

                #[inline(always)]
                fn zero(self) -> Self::Vector {
                    SimdBase::splat(self, 0)
                }

                #[inline(always)]
                fn enter<R>(self, work: impl FnOnce() -> R) -> R {
                    self.vectorize(work)
                }

                #[inline(always)]
                fn deposit(self, bit: u64, among: u64) -> u64 {
                    kernel!(
                        #[inline(always)]
                        fn deposit(_cpu: $token, bit: u64, among: u64) -> u64 {
                            core::arch::x86_64::_pdep_u64(bit, among)
                        }
                    );
                    deposit(self, bit, among)
                }
            }
        };
    }
    x86_cpu!(Avx2, u64x4);
    x86_cpu!(Avx512, u64x8);
}

/// One of the types that implement [`Cpu`].
pub(crate) enum Instance {
    Portable(Portable),
    #[cfg(x86_vectors)]
    Avx2(fearless_simd::Avx2),
    #[cfg(x86_vectors)]
    Avx512(fearless_simd::Avx512),
}

impl Instance {
    #[inline(always)]
    pub(crate) fn active() -> Self {
        Self::best(LIMIT.load(Relaxed))
    }

    #[inline(always)]
    #[cfg_attr(not(x86_vectors), expect(unused_variables))]
    fn best(limit: u8) -> Self {
        #[cfg(x86_vectors)]
        {
            use fearless_simd::Level;
            let level = Level::try_detect().unwrap_or(Level::baseline());
            match (level.as_avx512(), level.as_avx2()) {
                (Some(cpu), _) if limit >= InstructionSet::Avx512 as u8 => {
                    return Self::Avx512(cpu);
                }
                (_, Some(cpu)) if limit >= InstructionSet::Avx2 as u8 => return Self::Avx2(cpu),
                _ => {}
            }
        }
        Self::Portable(Portable)
    }

    fn set(&self) -> InstructionSet {
        match self {
            Self::Portable(_) => InstructionSet::Portable,
            #[cfg(x86_vectors)]
            Self::Avx2(_) => InstructionSet::Avx2,
            #[cfg(x86_vectors)]
            Self::Avx512(_) => InstructionSet::Avx512,
        }
    }
}

/// Evaluates an expression with the active [`Cpu`], compiled with that CPU's instructions.
macro_rules! dispatch {
    (|$cpu:pat_param| $work:expr) => {{
        use $crate::vector::{Cpu, Instance};
        match Instance::active() {
            Instance::Portable(cpu) => dispatch!(cpu, $cpu, $work),
            #[cfg(x86_vectors)]
            Instance::Avx2(cpu) => dispatch!(cpu, $cpu, $work),
            #[cfg(x86_vectors)]
            Instance::Avx512(cpu) => dispatch!(cpu, $cpu, $work),
        }
    }};
    ($token:ident, $cpu:pat_param, $work:expr) => {
        Cpu::enter(
            $token,
            #[inline(always)]
            move || {
                let $cpu = $token;
                $work
            },
        )
    };
}
pub(crate) use dispatch;

/// [`Cpu::nth_set_bit`] on the active CPU.
#[inline]
pub(crate) fn nth_set_bit(bits: u64, n: u32) -> u32 {
    dispatch!(|cpu| cpu.nth_set_bit(bits, n))
}

/// Keeps the vectors that a large function spills from straddling cache lines and pages.
#[inline(always)]
pub(crate) fn align_stack() {
    #[repr(align(64))]
    struct CacheLine(u8);
    core::hint::black_box(&mut CacheLine(0).0);
}
