# Made by build-aux/train. The copies let the programs find them in the build folder too.
weights = []
foreach name : [
  '2x2-classic',
  '2x3-classic',
  '2x4-classic',
  '3x3-classic',
  '3x4-classic',
  '4x4-classic',
  '4x4-classic-endgame',
  '4x4-classic-layouts',
  '4x4-double',
]
  weights += fs.copyfile(name + '.weights', install: true, install_dir: weights_dir)
endforeach
