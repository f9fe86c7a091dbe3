# Linear layers from one token to 16384. Their entries guide the sizes between them, and fp16 too.
# Every point matters alike, so tune it with --budget rather than --time.
name: gemm-grid
defaults: {op: gemm, dtype: bf16, layout: TN}
problems:
  # Four staggered lattices. Powers of two alone would all be won by the same few tiles.
  - {m: [1024, 2048, 4096, 8192, 16384], n: [1, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 16384], k: [1536, 8192]}
  - {m: [1280, 1792, 2560, 3584, 5120, 7168, 14336], n: [24, 80, 160, 320, 640, 1280, 2560], k: 3584}
  # Rows that are aligned to only 16 bytes cost L2 twice as much, and want larger tiles.
  - {m: [1408, 2816, 5632, 11264], n: [8, 48, 96, 192, 352, 704, 1408, 2816, 7000], k: [1544, 8200]}
  # Those aligned to 32 bytes lie between.
  - {m: [1152, 1600, 2304, 4608, 9216], n: [12, 40, 72, 120, 224, 448, 896, 1792], k: 4112}
  # Few enough tokens for the GEMV kernel.
  - {m: [1024, 4096, 16384], n: [2, 4], k: [1536, 8192]}
  # The ends of k.
  - {m: [1024, 4096, 16384], n: [1, 64, 512, 4096], k: [768, 16384]}
