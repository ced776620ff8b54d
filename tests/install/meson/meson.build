# A user's project. The check that uses it adds the subproject and the program.
project('consumer', 'c')
flagtext = dependency('flagtext')
message('flagtext is ' + flagtext.version() + '.')
executable('program', 'quickstart.c', dependencies: flagtext)
