# All that training the card reader needs. Nothing here is needed to run Tableside.
name: tableside-reader
channels: [conda-forge]
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - py-opencv=4.13.0
  - pillow=12.3.0
  - onnx=1.21.0
  - ruff=0.16.9
  - mypy=1.20.0
  # The fonts. Matplotlib is here for its STIX and Computer Modern.
  - font-ttf-dejavu=2.37
  - font-ttf-ibm-plex-sans=1.1.0
  - font-ttf-inconsolata=3.000
  - font-ttf-opensans=3.003
  - font-ttf-roboto=3.015
  - font-ttf-source-code-pro=2.038
  - font-ttf-ubuntu=0.83
  - matplotlib-base=3.11.2
