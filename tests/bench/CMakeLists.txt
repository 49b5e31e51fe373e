add_executable(floeline-bench-server
    server/HttpLoop.cpp
    server/Lakehouse.cpp
    server/main.cpp)
target_link_libraries(floeline-bench-server PRIVATE Qt6::Network CLI11::CLI11)
