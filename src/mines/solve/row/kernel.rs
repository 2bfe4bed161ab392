//! The choice of kernels, made when the program runs.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::portable;
use super::window::ChainState;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernel(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
}

impl Kernel {
    pub(super) const PORTABLE: Self = Self(Instructions::Portable);

    /// The fastest kernel that this CPU can run.
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let (Some(avx2), false) = (Avx2::detect(), cfg!(boardmath_portable)) {
            return Self(Instructions::Avx2(avx2));
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        if !cfg!(boardmath_portable) {
            return Self(Instructions::Neon);
        }
        Self::PORTABLE
    }

    /// See [`ChainState::advance_over`].
    pub(super) fn advance<const TOTALS: bool>(
        self,
        chains: &mut ChainState,
        codes: &[u8],
    ) -> Result<usize, usize> {
        match self.0 {
            Instructions::Portable => portable::advance::<TOTALS>(chains, codes),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.advance::<TOTALS>(chains, codes),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Instructions::Neon => super::neon::advance::<TOTALS>(chains, codes),
        }
    }

    /// How many bytes at the start of `bytes` are symbols that are their own codes.
    pub(crate) fn plain_prefix(self, bytes: &[u8]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if let Instructions::Avx2(avx2) = self.0 {
            return avx2.plain_prefix(bytes);
        }
        portable::plain_prefix(bytes)
    }
}
