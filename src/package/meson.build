# For a Meson wrap. Copy this file to subprojects/packagefiles/flagtext/, and write "patch_directory = flagtext" in
# flagtext.wrap: Meson then lays it over the top of flagtext's tree, and dependency('flagtext') finds the library.
# Meson can neither read the version from the header nor list a folder, so its own Python does both.
project('flagtext', 'c',
  license: 'MIT',
  meson_version: '>=0.56',
  version: run_command(find_program('python3'), '-c',
    '''import re, sys; print(*re.findall(r"define FLAGTEXT_VERSION_\w+ (\d+)\s", open(sys.argv[1], encoding="utf-8").read())[:3], sep=".")''',
    files('include/flagtext/flagtext.h'), check: true).stdout().strip())

sources = run_command(find_program('python3'), '-c',
  '''import os, sys; print(*sorted("src/" + name for name in os.listdir(sys.argv[1]) if name.endswith(".c")))''',
  meson.current_source_dir() / 'src', check: true).stdout().split()

include = include_directories('include')
is_static = get_option('default_library') == 'static'
# An older Meson does not pass c_std on to MSVC.
standard = meson.get_compiler('c').get_argument_syntax() == 'msvc' ? ['/std:c11'] : []
flagtext = library('flagtext', sources,
  c_args: standard + meson.get_compiler('c').get_supported_arguments('-ffunction-sections', '-fdata-sections') +
    (is_static ? [] : ['-DFLAGTEXT_BUILD_SHARED']),
  gnu_symbol_visibility: 'hidden',
  include_directories: include,
  install: not is_static,
  override_options: ['c_std=c11'],
  version: meson.project_version())

flagtext_dep = declare_dependency(include_directories: include, link_with: flagtext)
meson.override_dependency('flagtext', flagtext_dep)
