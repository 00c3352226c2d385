ntru_layer(fast
  LAYERS core simd symmetric kernels params scheme)
