# CPack runs this before it packs. It adds the two files that Debian's policy asks of every package.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(docs ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share/doc/footfall)
file(RENAME ${docs}/LICENSE ${docs}/copyright)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "footfall (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                             "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9 --no-name ${docs}/changelog COMMAND_ERROR_IS_FATAL ANY)
