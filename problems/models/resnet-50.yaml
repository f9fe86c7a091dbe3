# The convolutions of a training step on 128 images of 224x224. This is version 1.5, which strides in its 3x3 filters.
name: ResNet-50
defaults: {op: conv, dtype: fp16, layout: NHWC, n: 128, direction: [fwd, bwd_data, bwd_weight], filter: 1}
problems:
  - {tag: stem, c: 3, k: 64, input: 224, filter: 7, stride: 2, pad: 3, direction: [fwd, bwd_weight]}

  - {tag: stage1, c: 64, k: 64, input: 56}
  - {tag: stage1, c: 256, k: 64, input: 56, weight: 2}
  - {tag: stage1, c: 64, k: 64, input: 56, filter: 3, pad: 1, weight: 3}
  - {tag: stage1, c: 64, k: 256, input: 56, weight: 4}

  - {tag: stage2, c: 256, k: 128, input: 56}
  - {tag: stage2, c: 128, k: 128, input: 56, filter: 3, pad: 1, stride: 2}
  - {tag: stage2, c: 256, k: 512, input: 56, stride: 2}
  - {tag: stage2, c: 512, k: 128, input: 28, weight: 3}
  - {tag: stage2, c: 128, k: 128, input: 28, filter: 3, pad: 1, weight: 3}
  - {tag: stage2, c: 128, k: 512, input: 28, weight: 4}

  - {tag: stage3, c: 512, k: 256, input: 28}
  - {tag: stage3, c: 256, k: 256, input: 28, filter: 3, pad: 1, stride: 2}
  - {tag: stage3, c: 512, k: 1024, input: 28, stride: 2}
  - {tag: stage3, c: 1024, k: 256, input: 14, weight: 5}
  - {tag: stage3, c: 256, k: 256, input: 14, filter: 3, pad: 1, weight: 5}
  - {tag: stage3, c: 256, k: 1024, input: 14, weight: 6}

  - {tag: stage4, c: 1024, k: 512, input: 14}
  - {tag: stage4, c: 512, k: 512, input: 14, filter: 3, pad: 1, stride: 2}
  - {tag: stage4, c: 1024, k: 2048, input: 14, stride: 2}
  - {tag: stage4, c: 2048, k: 512, input: 7, weight: 2}
  - {tag: stage4, c: 512, k: 512, input: 7, filter: 3, pad: 1, weight: 2}
  - {tag: stage4, c: 512, k: 2048, input: 7, weight: 3}
