floeline_layer(ui FOLDER ${CMAKE_CURRENT_SOURCE_DIR} USES services PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
target_include_directories(floeline_ui PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(floeline_ui PROPERTIES AUTOMOC ON)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(floeline_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(floeline_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(floeline WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(floeline PRIVATE floeline_ui)
