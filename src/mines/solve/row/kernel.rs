//! The choice of kernels, made when the program runs.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::portable;
use super::window::Chains;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernel {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<Avx2>,
}

impl Kernel {
    /// The fastest that this CPU has.
    pub(crate) fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::detect().filter(|_| !cfg!(boardmath_portable)),
        }
    }

    #[cfg(test)]
    pub(super) fn portable() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: None,
        }
    }

    /// See [`Chains::advance_over`].
    pub(super) fn advance<const TOTALS: bool>(
        self,
        chains: &mut Chains,
        codes: &[u8],
    ) -> Result<usize, usize> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.advance::<TOTALS>(chains, codes);
        }
        portable::advance::<TOTALS>(chains, codes)
    }

    /// How many bytes at the start of `bytes` are symbols that are their own codes.
    pub(crate) fn plain_prefix(self, bytes: &[u8]) -> usize {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.plain_prefix(bytes);
        }
        portable::plain_prefix(bytes)
    }
}
