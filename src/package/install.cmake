# What FLAGTEXT_INSTALL adds, included by CMakeLists.txt. The version and .pc files come from the Makefile's templates.
include(GNUInstallDirs)
install(TARGETS flagtext EXPORT flagtext-targets
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}"
  LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}"
  RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${include_dir}/flagtext" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}"
  FILES_MATCHING PATTERN "*.h" PATTERN "*.hpp")

set(out "${CMAKE_CURRENT_BINARY_DIR}/package")
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/flagtext")
set(VERSION ${version})
set(pointer_size ${CMAKE_SIZEOF_VOID_P})
configure_file(package/flagtext-config-version.cmake.in "${out}/flagtext-config-version.cmake" @ONLY)
install(FILES "${out}/flagtext-config-version.cmake" DESTINATION "${package_dir}")
install(FILES package/exported-config.cmake RENAME flagtext-config.cmake DESTINATION "${package_dir}")
install(EXPORT flagtext-targets NAMESPACE flagtext:: DESTINATION "${package_dir}")

# "cmake --install" may choose another prefix, so the .pc file finds its folders from its own place.
function(flagtext_pc_path variable folder)
  file(RELATIVE_PATH path "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${folder}")
  string(REGEX REPLACE "[ ']" "\\\\\\0" path "${path}")
  set(${variable} "\${pcfiledir}/${path}" PARENT_SCOPE)
endfunction()
flagtext_pc_path(pc_prefix "${CMAKE_INSTALL_PREFIX}")
flagtext_pc_path(pc_libdir "${CMAKE_INSTALL_FULL_LIBDIR}")
flagtext_pc_path(pc_includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(package/flagtext.pc.in "${out}/flagtext.pc" @ONLY)
install(FILES "${out}/flagtext.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
