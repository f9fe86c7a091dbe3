GlobalParameters:
  DataInitTypeAlpha: 1
  DataInitTypeBeta: 0
BenchmarkProblems:
  - - OperationType: GEMM
      DataType: h
      HighPrecisionAccumulate: True
      TransposeB: False
      Batched: True
    - BenchmarkCommonParameters:
        - KernelLanguage: [Assembly]
        - DepthU: [8]
      ForkParameters:
        - MatrixInstruction:
            - [16, 16, 16, 1, 1, 2, 1, 2, 2]
            - [32, 32, 8, 1, 1, 1, 3, 4, 1]
        - DepthU: [32, 64]
        - GlobalSplitU: [1, 3]
        - WorkGroupMapping: [0, -4]
      BenchmarkFinalParameters:
        - ProblemSizes:
            - Exact: [64, 32, 1, 96, 80, 72, 64, 128]
            - Range: [[32, 32, 64], 0, [1], [128]]
    - ForkParameters:
        - Groups:
            - - {WorkGroup: [8, 8, 1], ThreadTile: [2, 8]}
              - {WorkGroup: [16, 16, 1], ThreadTile: [4, 4], GlobalSplitU: 2}
      BenchmarkFinalParameters:
        - ProblemSizes:
            - Exact: [32, 32, 1, 128]
            - Exact: {sizes: [16, 8, 3, 24], stridesA: [-1, 20, 0], count: 9}
