// The latest event, which the picture dwells on for two seconds.
package news_pkg;

  typedef enum logic [2:0] {NoNews, KeyNews, ExitNews, EatenNews, EscapeNews} news_e;

  typedef struct packed {
    news_e      kind;
    logic [6:0] age;   // in frames
  } news_t;

endpackage
