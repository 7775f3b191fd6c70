# Installs the game, moves it, and checks that it is whole and reads only its own files.
cmake_minimum_required(VERSION 3.22)

# run(STATUS command...) leaves all that the command printed in `output`.
function(run expected)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SCRATCH}
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status STREQUAL expected)
        message(FATAL_ERROR "${ARGN} ended with ${status}, not ${expected}:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_match text pattern)
    if(NOT text MATCHES "${pattern}")
        message(SEND_ERROR "expected \"${pattern}\" in:\n${text}")
    endif()
endfunction()

function(expect_file file)
    if(NOT EXISTS ${file})
        message(SEND_ERROR "${file} was not installed")
    endif()
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
run(0 ${CMAKE_COMMAND} -E env --unset=DESTDIR ${CMAKE_COMMAND} --install ${BUILD} --component game --prefix ${SCRATCH}/first)
set(prefix "${SCRATCH}/mes jeux/château")
file(MAKE_DIRECTORY "${SCRATCH}/mes jeux")
file(RENAME ${SCRATCH}/first ${prefix})
set(game ${prefix}/share/castellan)

# Nothing leads back to the checkout.
file(GLOB_RECURSE entries LIST_DIRECTORIES true ${prefix}/*)
foreach(entry IN LISTS entries)
    if(IS_SYMLINK ${entry})
        message(SEND_ERROR "${entry} is a link")
    endif()
endforeach()

# The desktop entry names a program and an icon that are there.
file(READ ${prefix}/share/applications/castellan.desktop desktop)
expect_match("${desktop}" "\nExec=castellan\n")
expect_match("${desktop}" "\nIcon=castellan\n")
expect_file(${prefix}/share/icons/hicolor/64x64/apps/castellan.png)
file(READ ${prefix}/share/icons/hicolor/64x64/apps/castellan.png png_sides OFFSET 16 LIMIT 8 HEX)
expect_match(${png_sides} "^0000004000000040$")
foreach(file copyright LICENSE README.md docs/playing.md docs/images/walls.png)
    expect_file(${prefix}/share/doc/castellan/${file})
endforeach()

# Started through a link from another folder, it loads every level and draws what the build tree draws.
set(castellan ${SCRATCH}/link)
file(CREATE_LINK ${prefix}/bin/castellan ${castellan} SYMBOLIC)
run(0 ${castellan} --version)
expect_match("${output}" "^castellan ${VERSION}\n$")
run(0 ${castellan} check ${game}/data/campaign.json)
file(WRITE ${SCRATCH}/map.json [[{"grid": ["#####", "#@.eX", "#####"]}]])
run(0 ${castellan} render map.json --out installed.png)
run(0 ${BUILD}/bin/castellan render map.json --out built.png)
run(0 ${CMAKE_COMMAND} -E compare_files installed.png built.png)

# A file that it has lost is reported, and not taken from the checkout.
file(REMOVE ${game}/data/legend.json)
run(1 ${castellan} check map.json --json)
expect_match("${output}" "missing-file")

file(REMOVE_RECURSE ${SCRATCH})
