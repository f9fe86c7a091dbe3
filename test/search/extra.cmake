target_link_libraries(search_test PRIVATE Eigen3::Eigen)
