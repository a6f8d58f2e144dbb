# The two shared libraries. Modules call one another's private functions, so each library is whole in itself.

# Links cairn::<name>, as lib<file>.so, from the objects of some modules.
function(cairn_add_shared name file)
  add_library(cairn_${name} SHARED)
  add_library(cairn::${name} ALIAS cairn_${name})
  cairn_pass_on(cairn_${name})
  foreach(module IN LISTS ARGN)
    target_sources(cairn_${name} PRIVATE $<TARGET_OBJECTS:cairn_${module}>)
    add_dependencies(cairn_${name} cairn_${module})
  endforeach()
  cairn_gather(packages PACKAGES ${ARGN})
  cairn_gather(libraries LIBRARIES ${ARGN})
  list(TRANSFORM packages PREPEND PkgConfig::cairn_)
  target_link_libraries(cairn_${name} PUBLIC m PRIVATE ${packages} ${libraries})
  # Nothing is left undefined, and the engine's calls to its own functions are direct.
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  target_link_options(cairn_${name} PRIVATE LINKER:--no-undefined,-Bsymbolic-functions,--as-needed
                                            "LINKER:--version-script=${exports}")
  set_property(TARGET cairn_${name} PROPERTY LINK_DEPENDS "${exports}")
  set_target_properties(cairn_${name} PROPERTIES OUTPUT_NAME ${file} LINKER_LANGUAGE C VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

get_property(built GLOBAL PROPERTY CAIRN_BUILT_MODULES)
set(lite_not_built ${lite_modules})
list(REMOVE_ITEM lite_not_built ${built})
if(NOT lite_not_built)
  cairn_add_shared(shared_lite cairn-lite ${lite_modules})
endif()
if(game IN_LIST built)
  cairn_add_shared(shared cairn ${built})
endif()
