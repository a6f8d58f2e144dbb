# A game's own executable: the commands of `cairn`, and a system in C.
cmake_minimum_required(VERSION 3.25)
project(derelict C)

find_package(cairn 1.0 REQUIRED COMPONENTS program)
add_executable(derelict main.c)
target_link_libraries(derelict PRIVATE cairn::program)

# main.c looks for the content in `game`, beside the executable. A link keeps it up to date.
set(GAME "${PROJECT_SOURCE_DIR}/../derelict" CACHE PATH "The game's folder")
file(CREATE_LINK "${GAME}" "${PROJECT_BINARY_DIR}/game" SYMBOLIC)
